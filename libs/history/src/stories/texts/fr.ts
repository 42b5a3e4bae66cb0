// Demo data: what the made-up people write. The French is model-made.
import type { Texts } from './en.js';

export const fr: Texts = {
  orderNote: 'C’est pour un dossier de nationalité. Merci de votre aide.',
  greeting: 'Bonjour, avez-vous des nouvelles de la mairie ?',
  reply: 'Bonjour, j’y passe demain matin et je vous tiens au courant.',
  progress: 'L’officier d’état civil recherche le registre.',
  question: 'Connaissez-vous le numéro de l’acte ?',
  answer: 'Ma tante pense que c’est le 123/1987.',
  unobtainable: 'Le registre de cette année-là est perdu. Voici l’attestation.',
  correction: 'Il manque une lettre au nom de famille.',
  otherTown: 'La mairie indique que cet acte est conservé à Kumba.',
  officialFee: 'Les archives font désormais payer la recherche. Voici leur avis.',
  handBack: 'Je ne peux pas me déplacer cette semaine.',
  praise: 'Travail rapide et soigné, merci.',
  paymentNotFound: 'Aucun transfert n’est arrivé sous cette référence.',
  walletFull: 'Le portefeuille a dépassé son plafond.',
  unreadableId: 'La photo de la carte d’identité est illisible.',
  expiredId: 'Votre carte d’identité a expiré.',
  relative: 'Cousine',
  complaints: {
    not_received: 'Le suivi n’a pas bougé et je n’ai rien reçu.',
    wrong_document: 'C’est l’acte d’un homonyme.',
    damaged_document: 'L’enveloppe a pris l’eau et le cachet est illisible.',
    delay: 'C’est beaucoup plus long que le délai annoncé.',
  },
  resolutions: {
    release: 'L’agent a montré que le travail est conforme à la commande.',
    partial_refund: 'Le document est utilisable, mais le service a laissé à désirer.',
    full_refund: 'Le client n’a pas reçu de document utilisable.',
    redo: 'L’agent va obtenir une nouvelle copie.',
  },
};
