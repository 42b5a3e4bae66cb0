import type { Translation } from '../formats.js';
import type { jobsEn } from './en.js';

export const jobsFr: Translation<typeof jobsEn> = {
  detailsChanged: {
    title: 'Les informations de la demande {{requestId, id}} ont changé',
    body: 'Les informations fournies pour « {{documentType, name}} » ont été corrigées.',
    next: 'Son historique indique les anciennes et les nouvelles valeurs. Téléchargez de nouveau ses papiers avant de les utiliser.',
    action: 'Ouvrir la mission',
  },
  townChanged: {
    title: 'La demande {{requestId, id}} passe dans une autre ville',
    body: '« {{documentType, name}} » est désormais recherché dans une autre ville, et ne vous est plus attribué.',
    next: 'Les frais que vous avez payés pour elle vous sont restitués, et cela ne compte pas comme une demande rendue.',
    action: 'Ouvrir votre tableau de bord',
  },
  townDismissed: {
    title: 'La demande {{requestId, id}} reste dans sa ville',
    body: 'L’autre ville que vous avez signalée pour « {{documentType, name}} » n’a pas été confirmée.',
    next: 'Le document est désormais attendu d’ici le {{dueDate, date}}.',
    action: 'Ouvrir la mission',
  },
  addressChanged: {
    title: 'La commande {{orderId, reference}} a une nouvelle adresse',
    body: 'L’adresse ou le destinataire du colis que vous expédierez a changé.',
    next: 'Reprenez la nouvelle adresse dans la mission, et jetez toute étiquette déjà préparée.',
    action: 'Ouvrir la mission',
  },
  paperAdded: {
    title: 'Le client veut désormais les originaux de la commande {{orderId, reference}}',
    body: 'Une copie numérique ne suffit plus. L’original doit aussi être expédié : {{documentType, name}}.',
    next: 'La mission indique sa destination, et si son colis est prêt à partir.',
    action: 'Ouvrir la mission',
  },
  expressAdded: {
    title: 'La demande {{requestId, id}} passe en express',
    body: 'Le client a payé le traitement express de « {{documentType, name}} ».',
    next: 'Le document est désormais attendu d’ici le {{dueDate, date}}.',
    action: 'Ouvrir la mission',
  },
  papersArrived: {
    title: 'Vous pouvez commencer la commande {{orderId, reference}}',
    body: 'Vous avez maintenant le document nécessaire pour : {{documentType, name}}.',
    next: 'Votre délai court dès maintenant, et le travail est attendu d’ici le {{dueDate, date}}.',
    action: 'Ouvrir la mission',
  },
  paperAwaited: {
    title: 'Attendez un nouveau document pour la commande {{orderId, reference}}',
    body: 'Un document est en train d’être refait, et ceci doit donc attendre : {{documentType, name}}.',
    next: 'N’utilisez pas l’ancien document. Votre délai repart à l’arrivée du nouveau.',
    action: 'Ouvrir la mission',
  },
  parcelReady: {
    title: 'Le colis de la commande {{orderId, reference}} est prêt à partir',
    body: 'Plus rien ne retient votre colis.',
    next: 'Envoyez-le à l’adresse de la mission, puis saisissez le transporteur et le numéro de suivi.',
    action: 'Ouvrir la mission',
  },
  handOverComing: {
    title: 'Des documents de la commande {{orderId, reference}} sont en route vers vous',
    body: 'Un autre agent vous a envoyé un colis.',
    next: 'La mission indique son numéro de suivi. Confirmez son arrivée dès que vous l’avez.',
    action: 'Ouvrir la mission',
  },
  handOverCorrected: {
    title: 'Nouveau suivi pour la commande {{orderId, reference}}',
    body: 'L’agent qui vous a envoyé un colis a corrigé ses informations d’expédition.',
    next: 'La mission indique celles à utiliser désormais.',
    action: 'Ouvrir la mission',
  },
  handOverArrived: {
    title: 'Votre colis pour la commande {{orderId, reference}} est arrivé',
    body: 'L’agent suivant a reçu les documents que vous avez envoyés.',
    next: 'Vous serez payé quand la commande sera parvenue au client et son séquestre libéré.',
    action: 'Ouvrir la mission',
  },
  handOverDue: {
    title: 'Avez-vous reçu les documents de la commande {{orderId, reference}} ?',
    body: 'Le colis qu’un autre agent vous a envoyé devrait être arrivé.',
    next: 'Si vous l’avez, confirmez son arrivée. Sinon, appelez son expéditeur ou le transporteur.',
    action: 'Ouvrir la mission',
  },
  handOverStalled: {
    title: 'Une transmission de la commande {{orderId, reference}} n’est pas arrivée',
    body: 'L’agent suivant a été relancé, et n’a pas confirmé le colis qui contient « {{documentType, name}} ».',
    next: 'Contactez les deux agents, et enregistrez son arrivée s’il est là.',
    action: 'Ouvrir l’administration',
  },
  feeToReview: {
    title: 'Des frais officiels sont proposés pour la demande {{requestId, id}}',
    body: 'L’agent indique qu’un service réclame des frais imprévus pour « {{documentType, name}} ».',
    next: 'Examinez les preuves, puis approuvez-les ou refusez-les. Le client n’est invité à payer que si vous approuvez.',
    action: 'Ouvrir l’administration',
  },
  feeApproved: {
    title: 'Vos frais officiels pour la demande {{requestId, id}} sont approuvés',
    body: 'Nous avons demandé au client de payer {{amountCents, cfa}}.',
    next: 'Ne les avancez pas encore : nous vous préviendrons quand le client aura payé.',
    action: 'Ouvrir la mission',
  },
  feeRejected: {
    title: 'Vos frais officiels pour la demande {{requestId, id}} sont refusés',
    body: 'Notre équipe n’a pas approuvé les {{amountCents, cfa}} que vous avez proposés.',
    next: 'Ils ne vous seront pas remboursés. Si vous ne pouvez pas continuer sans eux, signalez-le ou rendez la mission.',
    action: 'Ouvrir la mission',
  },
  feeDeclined: {
    title: 'Les frais officiels de la demande {{requestId, id}} ne seront pas payés',
    body: 'Le client a refusé les {{amountCents, cfa}}, ou ne les a pas payés à temps.',
    next: 'Ils ne vous seront pas remboursés. Si vous ne pouvez pas continuer sans eux, signalez-le ou rendez la mission.',
    action: 'Ouvrir la mission',
  },
  feePaid: {
    title: 'Les frais officiels de la demande {{requestId, id}} sont payés',
    body: 'Nous gardons {{amountCents, cfa}} sous séquestre pour les frais que vous avez proposés.',
    next: 'Vous pouvez payer le service. Ces frais vous reviennent en entier à la libération du séquestre.',
    action: 'Ouvrir la mission',
  },
};
