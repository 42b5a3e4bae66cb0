// Demo data: what the made-up people write.
export const en = {
  orderNote: 'It is for a visa file. Thank you for your help.',
  greeting: 'Hello, is there any news from the town hall?',
  reply: 'Hello, I am going there tomorrow morning, and will tell you at once.',
  progress: 'The registrar is looking for the register.',
  question: 'Do you know the number of the act?',
  answer: 'My aunt thinks that it is 123/1987.',
  unobtainable: 'The register of that year is lost. Here is the attestation.',
  correction: 'The family name has a letter missing.',
  otherTown: 'The town hall says that this record is kept in Kumba.',
  officialFee: 'The archives now charge for a search. Here is their notice.',
  handBack: 'I cannot travel this week.',
  praise: 'Fast and careful, thank you.',
  paymentNotFound: 'No transfer with this reference has arrived.',
  walletFull: 'The wallet is over its limit.',
  unreadableId: 'The photo of the ID card cannot be read.',
  expiredId: 'Your ID card has expired.',
  relative: 'Cousin',
  complaints: {
    not_received: 'The tracking page has not moved, and nothing has arrived.',
    wrong_document: 'This is the record of someone with the same name.',
    damaged_document: 'The envelope got wet, and the stamp cannot be read.',
    delay: 'It is taking much longer than announced.',
  },
  resolutions: {
    release: 'The agent has shown that the work was done as ordered.',
    partial_refund: 'The document can be used, but the service fell short.',
    full_refund: 'The customer did not get a document that they can use.',
    redo: 'The agent will obtain a new copy.',
  },
};

export type Texts = typeof en;
