import { sqlMigration } from '@sanaga/service-kit';

const TEXTS = [
  {
    language: 'en',
    title: 'Agent Contract',
    paragraphs: [
      'This text is a template. The operator must have a lawyer review it before relying on it.',
      '1. Your work. You obtain documents from the offices that issue them, upload a scan, and ship the original to the customer. You work for yourself, and choose which requests to accept.',
      '2. Honesty. You use lawful means only. You never alter or forge a document, and never offer a bribe. If a document cannot be obtained, you report it.',
      '3. Fees. Each request that you accept costs the fee shown beforehand, which is taken from your prepaid credit.',
      '4. Pay. The customer’s money is held in escrow. Once it is released, you are owed the payout shown before you accepted: your commission, an allowance for official fees, and the shipping price. You pay the office and the courier. A dispute may reduce or cancel the payout.',
      '5. No side payments. You never ask a customer for money outside Sanaga.',
      '6. Customers’ data. You use it only for their request, show it to nobody but the office and the courier, and delete your copies when the request ends.',
      '7. Your data. You agree that Sanaga keeps your application and checks your identity. You confirm that your guarantors have agreed to be named and contacted.',
      '8. Ending. You may stop at any time, once your open requests are finished or handed back. Sanaga may suspend an agent who breaks this contract. What you have earned remains owed to you.',
    ],
  },
  {
    language: 'fr',
    title: 'Contrat d’agent',
    paragraphs: [
      'Ce texte est un modèle. L’exploitant doit le faire relire par un juriste avant de s’en servir.',
      '1. Votre mission. Vous obtenez les documents auprès des services qui les délivrent, en déposez une copie numérique et expédiez l’original au client. Vous travaillez à votre compte et choisissez les demandes que vous acceptez.',
      '2. Probité. Vous n’employez que des moyens légaux. Vous ne modifiez ni ne falsifiez aucun document et ne versez aucun pot-de-vin. Si un document ne peut pas être obtenu, vous le signalez.',
      '3. Frais. Chaque demande acceptée coûte les frais affichés au préalable, prélevés sur votre crédit prépayé.',
      '4. Rémunération. L’argent du client est placé sous séquestre. À sa libération, le montant affiché avant votre acceptation vous est dû : votre commission, un forfait pour les frais officiels et le prix de l’expédition. Vous payez l’administration et le transporteur. Un litige peut réduire ou annuler ce montant.',
      '5. Aucun paiement direct. Vous ne demandez jamais d’argent à un client en dehors de Sanaga.',
      '6. Données des clients. Vous ne les utilisez que pour leur demande, ne les montrez qu’à l’administration et au transporteur, et supprimez vos copies à la fin de la demande.',
      '7. Vos données. Vous acceptez que Sanaga conserve votre candidature et vérifie votre identité. Vous confirmez que vos garants acceptent d’être nommés et contactés.',
      '8. Fin du contrat. Vous pouvez arrêter à tout moment, une fois vos demandes en cours terminées ou rendues. Sanaga peut suspendre un agent qui enfreint ce contrat. Vos gains vous restent dus.',
    ],
  },
];

export const installContract = sqlMigration(
  'InstallContract1798195100000',
  `INSERT INTO contracts (version, texts, is_current)
   VALUES ('1.0', $texts$${JSON.stringify(TEXTS)}$texts$, true)`,
);
