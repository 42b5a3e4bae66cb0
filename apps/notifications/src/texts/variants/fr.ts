import type { Translation } from '../formats.js';
import type { variantsEn } from './en.js';

export const variantsFr: Translation<typeof variantsEn> = {
  order: {
    requestSubmitted: {
      title: 'Nous avons reçu votre commande {{orderId, reference}}',
      body: 'Votre commande est enregistrée : {{documentType, name}}. Son total est de {{totalCents, xaf}}.',
      next: 'Payez-la pour que les agents puissent commencer. Votre argent reste sous séquestre jusqu’à la livraison.',
      action: 'Payer votre commande',
    },
    requestPaid: {
      title: 'Paiement confirmé pour la commande {{orderId, reference}}',
      body: 'Nous gardons {{totalCents, xaf}} sous séquestre pour : {{documentType, name}}.',
      next: 'Nous vous préviendrons à mesure que des agents vérifiés s’en chargent.',
      action: 'Voir votre commande',
    },
    requestAssigned: {
      title: 'Un agent s’occupe de la commande {{orderId, reference}}',
      body: 'Un agent vérifié est désormais chargé de : {{documentType, name}}.',
      next: 'Ce travail devrait être terminé d’ici le {{dueDate, date}}.',
      action: 'Voir votre commande',
    },
    requestBackInPool: {
      title: 'Une mission de la commande {{orderId, reference}} passe à un autre agent',
      body: 'Votre agent ne peut plus s’en occuper, et nous le proposons donc à d’autres : {{documentType, name}}.',
      action: 'Voir votre commande',
    },
    requestCertified: { next: 'Votre commande indique la suite.' },
    scanToCheck: {
      next: 'Vérifiez les noms et les dates, puis approuvez la copie ou demandez une correction.',
    },
    scanCheckEnded: {
      title: 'La vérification de la demande {{requestId, id}} est terminée',
      next: 'Votre commande indique la suite.',
    },
    requestShipped: {
      title: 'La commande {{orderId, reference}} a été expédiée',
      body: 'Un colis est en route vers votre adresse de livraison, avec : {{documentType, name}}.',
      action: 'Voir votre commande',
    },
    shippingCorrected: {
      title: 'Nouveau suivi pour la commande {{orderId, reference}}',
      action: 'Voir votre commande',
    },
    requestDelivered: {
      title: 'La commande {{orderId, reference}} a été livrée',
      body: 'Le colis est déclaré livré, avec : {{documentType, name}}.',
    },
    receiptConfirmed: {
      title: 'Vous avez confirmé la réception de la commande {{orderId, reference}}',
      body: 'Le séquestre est libéré pour : {{documentType, name}}.',
      next: 'Les copies numériques restent sur la page de votre commande. Merci de votre confiance.',
      action: 'Voir votre commande',
    },
    escrowReleased: {
      title: 'Le séquestre de la commande {{orderId, reference}} est libéré',
      body: 'Aucun problème n’a été signalé, et le séquestre est donc libéré pour : {{documentType, name}}.',
      next: 'Les copies numériques restent sur la page de votre commande. Merci de votre confiance.',
      action: 'Voir votre commande',
    },
    requestCancelled: {
      title: 'Une annulation dans la commande {{orderId, reference}}',
      body: 'Annulé : {{documentType, name}}.',
      next: 'Vous ne devez rien pour ce qui est annulé. Votre commande indique s’il reste quelque chose à payer.',
      action: 'Voir votre commande',
    },
    requestCancelledWithRefund: {
      title: 'Une annulation dans la commande {{orderId, reference}} sera remboursée',
      body: 'Annulé : {{documentType, name}}.',
      action: 'Voir votre commande',
    },
    latePaymentRefunded: {
      title: 'Un paiement pour la commande {{orderId, reference}} sera remboursé',
      body: 'Il nous est parvenu après la clôture de la commande.',
      action: 'Voir votre commande',
    },
    unpaidExpiryNear: {
      title: 'La commande {{orderId, reference}} n’est toujours pas payée',
      body: 'Votre commande sera annulée le {{at, time}} (heure du Cameroun) si elle n’est pas payée : {{documentType, name}}.',
      action: 'Payer votre commande',
    },
    expiredUnpaid: {
      title: 'La commande {{orderId, reference}} a expiré',
      body: 'Votre commande n’a pas été payée à temps, et elle est annulée : {{documentType, name}}.',
      action: 'Voir votre commande',
    },
    poolExpiryNear: {
      title: 'Une mission de la commande {{orderId, reference}} n’a toujours pas d’agent',
      next: 'Ce qui a été payé pour elle est alors remboursé, et le reste de la commande se poursuit.',
      action: 'Voir le détail',
    },
    expiredUnclaimed: {
      title:
        'Aucun agent n’a pris une mission de la commande {{orderId, reference}} : elle sera remboursée',
      body: 'Nous sommes désolés : aucun agent n’était disponible, et ceci est donc annulé : {{documentType, name}}.',
      action: 'Voir votre commande',
    },
    releaseNear: {
      title: 'Avez-vous reçu la commande {{orderId, reference}} ?',
      body: 'Le {{at, time}} (heure du Cameroun), le séquestre sera libéré pour : {{documentType, name}}.',
      action: 'Voir votre commande',
    },
    deliveryDue: {
      title: 'Le colis de la commande {{orderId, reference}} est-il arrivé ?',
      body: 'Le colis devrait être arrivé.',
      action: 'Voir votre commande',
    },
    overdue: {
      title: 'La commande {{orderId, reference}} a du retard',
      body: 'Attendu pour le {{dueDate, date}}, et pas encore prêt : {{documentType, name}}.',
      next: 'Notre équipe est prévenue, et votre argent reste sous séquestre.',
      action: 'Voir votre commande',
    },
    requestDisputed: {
      title: 'Un litige est ouvert sur la commande {{orderId, reference}}',
      action: 'Voir le détail',
    },
    requestFrozen: {
      title: 'La commande {{orderId, reference}} est gelée',
      body: 'Le paiement par carte de cette commande a été contesté auprès de la banque.',
      next: 'Jusqu’à la décision de la banque, rien ne peut y être annulé, rendu ni réglé. Si le paiement est repris, la commande prend fin.',
      action: 'Voir le détail',
    },
    requestUnfrozen: {
      title: 'La commande {{orderId, reference}} n’est plus gelée',
      next: 'La commande reprend là où elle s’était arrêtée.',
      action: 'Voir le détail',
    },
    requestChargedBack: {
      title: 'La commande {{orderId, reference}} a été annulée',
      body: 'Le paiement a été rendu à son auteur, et ceci est donc annulé : {{documentType, name}}.',
      action: 'Voir votre commande',
    },
    requestOffered: {
      title: 'Une mission dans votre zone : commande {{orderId, reference}}',
      body: 'Une mission attend un agent, et rapporte {{payoutCents, cfa}} : {{documentType, name}}.',
    },
    requestAssignedToAgent: {
      title: 'Une mission de la commande {{orderId, reference}} vous est attribuée',
      body: 'Vous êtes désormais l’agent chargé de : {{documentType, name}}.',
      next: 'La mission indique chaque échéance, et la destination des documents.',
    },
    requestTakenFromAgent: {
      title: 'Votre mission sur la commande {{orderId, reference}} vous est retirée',
    },
    requestCancelledForAgent: {
      title: 'Une annulation dans votre mission sur la commande {{orderId, reference}}',
      body: 'Annulé : {{documentType, name}}.',
      next: 'Cessez le travail sur ce qui est annulé. Votre tableau de bord indique ce qui reste de la mission.',
    },
    overdueForAgent: {
      title: 'Votre mission sur la commande {{orderId, reference}} est en retard',
      body: 'Attendu pour le {{dueDate, date}}, et pas encore prêt : {{documentType, name}}.',
    },
    shippingDue: {
      title: 'Envoyez le colis de la commande {{orderId, reference}}',
      body: 'Votre colis est prêt, et aurait déjà dû partir.',
    },
    deliveryDueForAgent: {
      title: 'Le colis de la commande {{orderId, reference}} est-il arrivé ?',
      body: 'Le colis devrait être arrivé.',
    },
    earningsReleased: {
      title: 'Vous avez gagné {{payoutCents, cfa}} pour la commande {{orderId, reference}}',
    },
  },
  digital: {
    scanToCheck: {
      body: 'Le document « {{documentType, name}} » est certifié et vous avez demandé à vérifier sa copie.',
      next: 'Vérifiez les noms et les dates, puis approuvez la copie ou demandez une correction.',
    },
    scanCheckEndNear: {
      body: 'La copie numérique de « {{documentType, name}} » sera réputée approuvée le {{at, time}} (heure du Cameroun).',
    },
    requestDelivered: {
      title: 'Votre copie numérique est livrée : commande {{orderId, reference}}',
      body: 'La copie numérique tient lieu de livraison, et aucun original n’est expédié. Vous pouvez télécharger : {{documentType, name}}.',
      next: 'Vérifiez-la, puis confirmez sa réception, ce qui paie votre agent. D’ici là, vous pouvez encore demander l’original ou ouvrir un litige.',
      action: 'Télécharger la copie',
    },
    releaseNear: {
      next: 'Si une copie pose problème, ou si vous voulez aussi l’original, dites-le-nous avant cette date.',
    },
  },
  link: {
    paymentReported: {
      title: 'Nous vérifions un transfert pour la commande {{orderId, reference}}',
      body: 'Quelqu’un a déclaré un transfert de {{amountCents, xaf}} par votre lien de paiement.',
    },
    paymentRejected: {
      title: 'Nous n’avons pas pu confirmer un transfert pour la commande {{orderId, reference}}',
      body: 'Le transfert de {{amountCents, xaf}} déclaré par votre lien de paiement n’a pas été accepté.',
      next: 'Demandez à la personne qui a payé de vérifier sa référence, et de le déclarer de nouveau si l’argent est bien parti.',
    },
    paymentShort: {
      title: 'Un paiement pour la commande {{orderId, reference}} est rendu à son auteur',
      next: 'Nous rembourserons {{refundCents, xaf}} à la personne qui a payé. Votre commande indique s’il reste quelque chose à payer.',
    },
    paymentInExcess: {
      title: 'Un trop-perçu sur la commande {{orderId, reference}}',
      body: 'Un transfert fait par votre lien de paiement dépasse le total de {{refundCents, xaf}}.',
      next: 'Nous rembourserons {{refundCents, xaf}} à la personne qui a payé. Votre commande indique s’il reste quelque chose à payer.',
    },
    paymentNotNeeded: {
      title: 'Un paiement pour la commande {{orderId, reference}} est rendu à son auteur',
      body: 'Un paiement fait par votre lien nous est parvenu alors qu’il n’était plus nécessaire.',
      next: 'Nous rembourserons {{refundCents, xaf}} à la personne qui a payé. Votre commande indique s’il reste quelque chose à payer.',
    },
    refundSent: {
      title: 'Un remboursement pour la commande {{orderId, reference}} a été envoyé',
      body: 'Nous avons renvoyé {{amountCents, xaf}} à la personne qui a payé par votre lien.',
    },
    refundDelayed: {
      title: 'Un remboursement pour la commande {{orderId, reference}} est retardé',
      body: 'Le prestataire n’a pas pu renvoyer {{amountCents, xaf}} à la personne qui a payé par votre lien.',
    },
  },
};
