import type { Translation } from '../formats.js';
import type { ordersEn } from './en.js';

export const ordersFr: Translation<typeof ordersEn> = {
  townReported: {
    title: 'Confirmez la ville de la demande {{requestId, id}}',
    body: 'Votre agent signale que l’acte pour « {{documentType, name}} » se trouve dans une autre ville.',
    next: 'Si vous êtes d’accord, la demande passe à un agent sur place, sans frais pour vous. Elle attend votre réponse.',
    action: 'Vérifier la ville',
  },
  changedByStaff: {
    title: 'Notre équipe a modifié la demande {{requestId, id}}',
    body: 'Nous avons apporté une modification à « {{documentType, name}} ».',
    next: 'Son historique indique ce qui a changé. Écrivez-nous depuis sa page en cas d’erreur.',
    action: 'Voir votre demande',
  },
  deliveryChangedByStaff: {
    title: 'Notre équipe a modifié la livraison de la commande {{orderId, reference}}',
    body: 'Nous avons modifié l’adresse ou le mode d’envoi de vos documents.',
    next: 'Vérifiez l’adresse de votre commande avant le départ du colis.',
    action: 'Voir votre commande',
  },
  letterToSign: {
    title: 'Signez une nouvelle lettre pour la demande {{requestId, id}}',
    body: 'Les informations de « {{documentType, name}} » ont changé, et l’autorisation que vous avez signée porte les anciennes.',
    next: 'Vérifiez la modification, puis téléchargez la nouvelle lettre, signez-la et renvoyez-la.',
    action: 'Obtenir la nouvelle lettre',
  },
  followUpRefunded: {
    title: 'Une partie de la commande {{orderId, reference}} sera remboursée',
    body: 'Le document est déjà parti en livraison, et ceci ne peut donc plus être fait : {{documentType, name}}.',
    next: 'Nous rembourserons {{totalCents, xaf}} sur la carte ou le numéro qui a payé.',
    action: 'Voir votre commande',
  },
  priceReduced: {
    title: 'La commande {{orderId, reference}} coûte désormais moins cher',
    body: 'Elle coûte {{amountCents, xaf}} de moins que le montant payé.',
    next: 'Nous rembourserons la différence sur la carte ou le numéro qui a payé.',
    action: 'Voir votre commande',
  },
  supplementDue: {
    title: 'Un supplément est à payer pour la commande {{orderId, reference}}',
    body: 'Il reste {{amountCents, xaf}} à payer pour {{purpose}}.',
    next: 'Payez-le ou refusez-le avant le {{at, time}} (heure du Cameroun). Rien ne change tant qu’il n’est pas payé.',
    action: 'Voir votre commande',
  },
  supplementPaid: {
    title: 'Le supplément de la commande {{orderId, reference}} est payé',
    body: 'Nous gardons {{amountCents, xaf}} sous séquestre pour {{purpose}}.',
    next: 'Votre commande en tient désormais compte.',
    action: 'Voir votre commande',
  },
  supplementLapsed: {
    title: 'Le supplément de la commande {{orderId, reference}} a expiré',
    body: 'Le montant de {{amountCents, xaf}} pour {{purpose}} n’a pas été payé à temps.',
    next: 'Vous ne devez rien, et votre commande se poursuit sans changement.',
    action: 'Voir votre commande',
  },
};
