import type { en } from './en';

export const fr: typeof en = {
  reference: 'Demande nº {{id}}',
  back: 'Retour aux demandes',
  loadFailed: 'La demande n’a pas pu être chargée',
  notFound: 'Demande introuvable',
  notFoundText: 'Demande introuvable. Vérifiez l’adresse et réessayez.',
  toDashboard: 'Aller au tableau de bord',
  now: {
    working: 'Votre demande est en cours. Vous recevrez un e-mail dès qu’elle sera prête.',
    certified: 'Votre document est certifié. L’agent va maintenant expédier l’original.',
    frozen:
      'Le paiement par carte est contesté auprès de votre banque. La demande est gelée jusqu’à sa décision.',
    disputed:
      'Un litige est ouvert. Votre argent reste bloqué sous séquestre jusqu’à la décision de notre équipe.',
    overdue:
      'Votre document était attendu le {{date}} et a du retard. Notre équipe est prévenue. Votre argent est toujours sous séquestre.',
    reported:
      'L’agent signale que ce document ne peut pas être obtenu. Si notre équipe le confirme, tout vous sera remboursé.',
  },
  scan: {
    title: 'Vérifiez le scan avant l’envoi',
    text: 'Relisez chaque nom, date et numéro de la copie numérique. L’original part dès votre accord.',
    approve: 'Approuver le scan',
    approved: 'Scan approuvé',
  },
  receipt: {
    title: 'L’original est-il arrivé ?',
    text: 'Ne confirmez qu’une fois le document en main et vérifié.',
    confirm: 'Confirmer la réception',
    effect:
      'Cela libère {{amount}} du séquestre et paie l’agent. Vous ne pourrez plus ouvrir de litige ensuite.',
    yes: 'Oui, je l’ai reçu',
    no: 'Pas encore',
    confirmed: 'Réception confirmée',
  },
  copies: 'Copies numériques',
  preview: 'Aperçu',
  summary: {
    title: 'Résumé',
    status: 'Statut',
    submitted: 'Envoyée le',
    processingTime: 'Délai de prise en charge',
    hours_one: '{{count}} heure',
    hours_other: '{{count}} heures',
    completed: 'Terminée le',
    agentCode: 'Code de l’agent',
  },
  money: {
    title: 'Votre argent',
    document: 'Document',
    express: 'Express',
    shipping: 'Livraison',
    total: 'Total',
    refund: 'Remboursement',
    unpaid: 'Rien n’est sous séquestre pour cette demande.',
    held: 'Sanaga garde votre paiement. L’agent n’est payé qu’après la livraison.',
    released: 'Votre paiement a été libéré du séquestre en faveur de l’agent.',
    refunds: {
      granted: 'Un remboursement de {{amount}} vous est accordé.',
      owed: 'Nous vous devons {{amount}}. Cette somme vous reviendra par le même moyen.',
      sent: 'Nous vous avons remboursé {{amount}}, par le même moyen.',
      charged_back: 'Votre banque vous a rendu cet argent.',
    },
    restReleased: 'Le reste a été libéré du séquestre en faveur de l’agent.',
  },
  cancel: {
    action: 'Annuler la demande',
    title: 'Annuler cette demande ?',
    refund: 'En annulant maintenant, vous récupérez la totalité : {{amount}}.',
    noRefund: 'Annuler maintenant ne coûte rien. Un paiement encore en route sera remboursé.',
    keep: 'Garder la demande',
    done: 'Demande annulée',
  },
  openDispute: 'Ouvrir un litige',
  messages: 'Messages',
  deadlines: {
    unpaid_expiry: 'Sans paiement avant le {{date}}, cette demande sera annulée.',
    pool_expiry:
      'Si aucun agent ne la prend avant le {{date}}, elle sera annulée et intégralement remboursée.',
    scan_check_end: 'Sans réponse avant le {{date}}, l’original partira tel quel.',
    release:
      'Le {{date}}, votre paiement sera versé automatiquement à l’agent, sauf si vous ouvrez un litige avant.',
  },
  answer: {
    needed: 'Votre agent a besoin d’une précision',
    waiting: 'Date limite pour répondre : {{date}}.',
    title: 'Répondre à l’agent',
    words: 'Votre réponse',
    files: 'Fichiers (facultatif)',
    send: 'Envoyer la réponse',
    sent: 'Réponse envoyée',
  },
  correction: {
    title: 'Demander une correction',
    text: 'La demande retourne à l’agent. Rien ne part avant qu’un nouveau scan vous soit soumis.',
    words: 'Qu’est-ce qui ne va pas dans le scan ?',
    files: 'Fichiers (facultatif)',
    send: 'Envoyer à l’agent',
    sent: 'Correction demandée',
  },
  rating: {
    title: 'Comment votre agent a-t-il travaillé ?',
    stars: 'Votre note',
    starsMissing: 'Choisissez de 1 à 5 étoiles',
    comment: 'Commentaire (facultatif)',
    send: 'Envoyer la note',
    sent: 'Merci pour votre note',
  },
};
