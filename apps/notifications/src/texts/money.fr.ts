import type { Translation } from './formats.js';
import type { moneyEn } from './money.en.js';

export const moneyFr: Translation<typeof moneyEn> = {
  paymentReported: {
    title: 'Nous vérifions votre transfert pour la demande {{requestId, id}}',
    body: 'Vous avez déclaré un transfert de {{amountCents, xaf}}.',
    next: 'Notre équipe le comparera au relevé de l’opérateur et vous donnera le résultat. Merci de ne pas payer une seconde fois.',
    action: 'Voir votre demande',
  },
  paymentRejected: {
    title: 'Nous n’avons pas pu confirmer votre transfert pour la demande {{requestId, id}}',
    body: 'Votre transfert de {{amountCents, xaf}} n’a pas été accepté.',
    next: 'Comparez la référence avec le message de votre opérateur. Si la demande attend toujours son paiement, déclarez de nouveau le transfert.',
    action: 'Voir votre demande',
  },
  paymentShort: {
    title: 'Votre transfert pour la demande {{requestId, id}} est insuffisant',
    body: 'Nous avons reçu {{refundCents, xaf}} au lieu de {{amountCents, xaf}}, ce qui ne règle pas la demande.',
    next: 'Nous vous rembourserons la somme envoyée. Si la demande attend toujours son paiement, payez le montant total en un seul transfert.',
    action: 'Voir votre demande',
  },
  paymentInExcess: {
    title: 'Vous avez trop versé pour la demande {{requestId, id}}',
    body: 'Votre transfert dépasse le total de {{refundCents, xaf}}.',
    next: 'Nous vous rembourserons la différence par le moyen de paiement utilisé.',
    action: 'Voir votre demande',
  },
  paymentNotNeeded: {
    title: 'Votre paiement pour la demande {{requestId, id}} sera remboursé',
    body: 'Votre paiement nous est parvenu alors que la demande était déjà réglée ou close.',
    next: 'Nous vous rembourserons {{refundCents, xaf}} par le moyen de paiement utilisé.',
    action: 'Voir votre demande',
  },
  depositApproved: {
    title: 'Votre dépôt de {{amountCents, cfa}} est approuvé',
    body: 'Nous avons ajouté {{amountCents, cfa}} à votre crédit.',
    next: 'Vous pouvez l’utiliser dès maintenant pour prendre des demandes.',
    action: 'Ouvrir votre tableau de bord',
  },
  depositRejected: {
    title: 'Nous n’avons pas pu confirmer votre dépôt de {{amountCents, cfa}}',
    body: 'Votre dépôt n’a pas été accepté et votre crédit reste inchangé.',
    next: 'Comparez la référence avec le message de votre opérateur, puis déclarez de nouveau le dépôt.',
    action: 'Ouvrir votre tableau de bord',
  },
};
