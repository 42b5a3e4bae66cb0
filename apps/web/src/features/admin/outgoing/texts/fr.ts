import type { en } from './en';

export const fr: typeof en = {
  amount: 'Montant',
  to: 'Vers',
  phone: 'Téléphone',
  status: 'Statut',
  date: 'Date',
  actions: 'Actions',
  review: 'Examiner',
  details: 'Détails',
  reference: 'Référence de l’envoi',
  referenceRequired: 'Saisissez la référence du transfert que vous avez fait',
  markSent: 'Marquer comme envoyé',
  failed: 'Le prestataire ne l’a pas envoyé ({{failure}}). La somme reste due.',
  own: 'Cet argent vous est destiné : un autre administrateur doit s’en charger.',
  takeOver: {
    text: 'Si le prestataire ne l’a ni envoyé ni refusé après un jour, vous pouvez le reprendre. Il n’est alors plus interrogé à son sujet.',
    asked: 'Le prestataire m’a confirmé qu’il est parti, ou qu’il ne partira jamais',
    action: 'Reprendre',
    done: 'Il est maintenant en attente',
    warning:
      'Il a été repris au prestataire. Si celui-ci l’a bien envoyé, saisissez cette référence et n’envoyez rien.',
  },
  refunds: {
    name: 'Remboursements',
    search: 'Rechercher par client, téléphone, demande ou référence',
    none: 'Aucun remboursement trouvé',
    dialog: 'Remboursement',
    recipient: 'Client',
    request: 'Demande',
    payment: 'Référence du paiement',
    reason: 'Motif',
    reasons: {
      short_payment: 'Paiement insuffisant',
      excess_payment: 'Trop-perçu',
      second_payment: 'Double paiement',
      late_payment: 'Paiement après la fin de la demande',
      settlement: 'Annulation ou litige',
    },
    toNumber: 'Envoyez le montant au numéro ci-dessus, puis saisissez la référence du transfert.',
    toUnknownNumber:
      'Retrouvez le numéro du payeur sur le relevé de l’opérateur grâce à la référence du paiement. Envoyez-y le montant, puis saisissez la référence du transfert.',
    toCardholder:
      'Vérifiez dans Stripe que le paiement n’est pas contesté. Demandez au client où envoyer le montant, puis saisissez la référence du transfert.',
    done: 'Remboursement enregistré',
  },
  payouts: {
    name: 'Versements',
    search: 'Rechercher par agent, téléphone ou référence',
    none: 'Aucun versement trouvé',
    dialog: 'Demande de versement',
    recipient: 'Agent',
    send: 'Envoyer par {{provider}}',
    or: 'ou',
    byHand:
      'Envoyez vous-même le montant au numéro ci-dessus, puis saisissez la référence du transfert.',
    notes: 'Motif du refus',
    notesHint: 'Facultatif. L’agent peut le lire.',
    reject: 'Refuser',
    approved: 'Versement approuvé',
    rejected: 'Versement refusé',
  },
};
