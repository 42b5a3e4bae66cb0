import type { en } from './en';

export const fr: typeof en = {
  balance: {
    credit: 'Solde de crédit',
    creditHint: 'Paie les frais de chaque demande que vous acceptez',
    earnings: 'Gains',
    earningsHint: 'Ce qui vous est dû pour les demandes terminées',
  },
  topUp: {
    title: 'Recharger maintenant',
    text: 'Votre crédit augmente dès que vous avez payé, sans vérification.',
    mtn_mobile_money: 'Recharger par MTN MoMo',
    orange_money: 'Recharger par Orange Money',
    confirm: 'Payer',
  },
  numbers: {
    title: 'Numéros de dépôt',
    send: 'Envoyez le montant par Mobile Money à l’un de ces numéros.',
    keep: 'Gardez le SMS de confirmation : il contient la référence de la transaction.',
    report: 'Remplissez la demande de dépôt. Elle est en général approuvée sous 24 heures.',
  },
  form: {
    title: 'Demande de dépôt',
    amount: 'Montant',
    tooSmall: 'Le dépôt minimum est de {{amount}} CFA',
    tooLarge: 'Le dépôt maximum est de {{amount}} CFA',
    screenshot: 'Capture d’écran (facultative)',
    skipScreenshot: 'Continuer sans capture',
    submit: 'Envoyer la demande de dépôt',
    submitted: 'Demande de dépôt envoyée',
    submittedText: 'Votre demande de dépôt a été transmise à un administrateur.',
    failed: 'La demande de dépôt n’a pas pu être envoyée. Veuillez réessayer.',
  },
  transactions: {
    title: 'Mouvements de crédit',
    none: 'Votre crédit n’a pas encore changé.',
    kind: 'Mouvement',
    request: 'Demande',
    balanceAfter: 'Solde après',
  },
  history: {
    title: 'Historique des dépôts',
    none: 'Vous n’avez pas encore fait de dépôt.',
    amount: 'Montant',
    stated: 'Vous aviez indiqué {{amount}}',
    status: 'Statut',
    provider: 'Opérateur',
    reference: 'Référence',
    date: 'Date',
    notes: 'Notes de l’administrateur',
  },
};
