import type { Translation } from '../formats.js';
import type { handlingEn } from './en.js';

export const handlingFr: Translation<typeof handlingEn> = {
  requestAssignedToAgent: {
    title: 'La demande {{requestId, id}} vous est attribuée',
    body: 'Vous êtes désormais l’agent chargé de « {{documentType, name}} ».',
    next: 'Le document est attendu d’ici le {{dueDate, date}}.',
    action: 'Ouvrir la mission',
  },
  requestOffered: {
    title: 'Une demande dans votre zone : {{requestId, id}}',
    body: '« {{documentType, name}} » attend un agent et rapporte {{payoutCents, cfa}}.',
    next: 'Elle revient au premier agent qui la prend.',
    action: 'Ouvrir votre tableau de bord',
  },
  requestToScreen: {
    title: 'La demande {{requestId, id}} est à examiner',
    body: '« {{documentType, name}} » est payée, mais les agents ne la verront qu’après examen.',
    next: 'Vérifiez-la, puis proposez-la aux agents.',
    action: 'Ouvrir l’administration',
  },
  requestTakenFromAgent: {
    title: 'La demande {{requestId, id}} ne vous est plus attribuée',
    body: 'Un administrateur a retiré « {{documentType, name}} » de vos missions.',
    next: 'Arrêtez vos démarches. L’historique de votre crédit indique si les frais ont été restitués.',
    action: 'Ouvrir votre tableau de bord',
  },
  requestBackInPool: {
    title: 'La demande {{requestId, id}} va changer d’agent',
    body: 'Votre agent ne peut plus traiter « {{documentType, name}} » : nous la proposons à d’autres.',
    next: 'Votre argent reste sous séquestre. Nous vous préviendrons dès qu’un agent la prendra.',
    action: 'Voir votre demande',
  },
  progressNoted: {
    title: 'Des nouvelles de la demande {{requestId, id}}',
    body: 'Votre agent a ajouté une note sur « {{documentType, name}} ».',
    next: 'Vous la trouverez dans le suivi de votre demande.',
    action: 'Voir votre demande',
  },
  informationAsked: {
    title: 'Votre agent a besoin d’une précision pour la demande {{requestId, id}}',
    body: 'Votre agent a une question sur « {{documentType, name}} ».',
    next: 'Répondez vite : sinon, votre document risque d’être retardé.',
    action: 'Répondre à la question',
  },
  informationGiven: {
    title: 'Le client a répondu sur la demande {{requestId, id}}',
    body: 'Vous avez une réponse à votre question sur « {{documentType, name}} ».',
    next: 'Le document est désormais attendu d’ici le {{dueDate, date}}.',
    action: 'Ouvrir la mission',
  },
  reportedUnobtainable: {
    title: 'Votre agent n’a pas pu obtenir le document de la demande {{requestId, id}}',
    body: 'Votre agent signale que « {{documentType, name}} » ne peut pas être obtenu.',
    next: 'Notre équipe vérifie les justificatifs. S’ils sont probants, tout vous est remboursé.',
    action: 'Voir votre demande',
  },
  reportToReview: {
    title: 'La demande {{requestId, id}} est signalée impossible à obtenir',
    body: 'L’agent signale que « {{documentType, name}} » ne peut pas être obtenu.',
    next: 'Vérifiez les justificatifs, puis confirmez ou écartez le signalement.',
    action: 'Ouvrir l’administration',
  },
  reportDismissed: {
    title: 'Le traitement de la demande {{requestId, id}} continue',
    body: 'Après examen du signalement, notre équipe estime que « {{documentType, name}} » peut encore être obtenu.',
    next: 'La demande reste à son agent, et l’argent sous séquestre.',
    action: 'Ouvrir Sanaga',
  },
  foundUnobtainable: {
    title: 'La demande {{requestId, id}} ne peut pas aboutir et sera remboursée',
    body: 'Nous sommes désolés : « {{documentType, name}} » ne peut pas être obtenu.',
    next: 'Nous rembourserons {{totalCents, xaf}} sur la carte ou le numéro qui a payé. La page de votre demande indique la marche à suivre.',
    action: 'Voir votre demande',
  },
  correctionRequested: {
    title: 'Le client demande une correction sur la demande {{requestId, id}}',
    body: 'Le client a relevé une erreur sur la copie de « {{documentType, name}} ».',
    next: 'Lisez son message, faites corriger le document et envoyez une nouvelle copie.',
    action: 'Ouvrir la mission',
  },
  shippingCorrected: {
    title: 'Nouveau suivi pour la demande {{requestId, id}}',
    body: 'Votre agent a corrigé les informations d’expédition de « {{documentType, name}} ».',
    next: 'Utilisez désormais celles-ci.',
    action: 'Voir votre demande',
  },
  agentRated: {
    title: 'Vous avez reçu une note pour la demande {{requestId, id}}',
    body: 'Le client a noté votre travail sur « {{documentType, name}} ».',
    next: 'Votre tableau de bord indique votre note globale.',
    action: 'Ouvrir votre tableau de bord',
  },
  disputeToReview: {
    title: 'Un litige est ouvert sur la demande {{requestId, id}}',
    body: 'L’argent de « {{documentType, name}} » est gelé jusqu’à la résolution du litige.',
    next: 'Écoutez les deux parties, puis tranchez.',
    action: 'Ouvrir l’administration',
  },
  disputeResolved: {
    title: 'Le litige sur la demande {{requestId, id}} est résolu',
    body: 'Notre équipe a tranché le litige sur « {{documentType, name}} ».',
    next: 'La demande indique la décision et ses effets sur l’argent.',
    action: 'Voir la décision',
  },
  disputeLost: {
    title: 'La demande {{requestId, id}} est annulée après son litige',
    body: 'Notre équipe a décidé d’annuler « {{documentType, name}} » et de rembourser intégralement le client.',
    next: 'Cessez d’y travailler. Le motif de la décision, s’il y en a un, figure dans votre tableau de bord.',
    action: 'Ouvrir votre tableau de bord',
  },
  shippingRefunded: {
    title: 'L’expédition de la demande {{requestId, id}} sera remboursée',
    body: 'Aucun colis n’a été envoyé pour « {{documentType, name}} » : les {{amountCents, xaf}} payés pour l’expédition sont remboursés.',
    next: 'Ils reviennent sur la carte ou le numéro qui a payé. Votre demande indique le remboursement total.',
    action: 'Voir votre demande',
  },
  statusSet: {
    title: 'Notre équipe a mis à jour la demande {{requestId, id}}',
    body: 'Un administrateur a changé le statut de « {{documentType, name}} ».',
    next: 'La demande indique où elle en est.',
    action: 'Voir la demande',
  },
  messageReceived: {
    title: 'Nouveau message sur la demande {{requestId, id}}',
    body: 'On vous a écrit au sujet de cette demande.',
    next: 'Les messages restent sur Sanaga, où notre équipe peut les consulter en cas de problème.',
    action: 'Lire le message',
  },
  claimingPaused: {
    title: 'Vos prises de demandes sont suspendues',
    body: 'Vous avez rendu plusieurs demandes en 30 jours.',
    next: 'Vous pouvez terminer vos missions. Vous pourrez en reprendre après l’examen d’un administrateur.',
    action: 'Ouvrir votre tableau de bord',
  },
  claimingToReview: {
    title: 'Les demandes rendues par un agent sont à examiner',
    body: 'Un agent a rendu trop de demandes et ne peut plus en prendre avant votre examen.',
    next: 'Lisez ses motifs, puis autorisez-le à reprendre ou désactivez-le.',
    action: 'Ouvrir l’administration',
  },
  claimingResumed: {
    title: 'Vous pouvez de nouveau prendre des demandes',
    body: 'Un administrateur a examiné les demandes que vous avez rendues.',
    next: 'Votre tableau de bord indique les demandes disponibles.',
    action: 'Ouvrir votre tableau de bord',
  },
};
