import type { en } from './en';

export const fr: typeof en = {
  title: 'Payer une commande',
  titleFor: 'Payer pour {{name}}',
  amount: 'Montant',
  reference: 'Commande',
  documents: 'Documents',
  escrow:
    'Aucun compte n’est nécessaire. Sanaga garde l’argent jusqu’à la livraison, et tout remboursement vous revient.',
  state: {
    paid: 'C’est payé. Il n’y a plus rien à régler.',
    closed:
      'Ce paiement n’est plus possible : il a été annulé ou a expiré. N’envoyez pas d’argent.',
  },
  dead: {
    withdrawn: {
      title: 'Ce lien a été retiré',
      text: 'Il ne permet plus de payer. Demandez-en un nouveau à la personne qui l’a envoyé.',
    },
    unknown: {
      title: 'Lien de paiement introuvable',
      text: 'Vérifiez que le lien est complet, ou redemandez-le.',
    },
  },
  payment: {
    pending: {
      title: 'Votre transfert est en cours de vérification',
      text: 'Ne payez pas une seconde fois. Rouvrez ce lien sur cet appareil pour voir quand il est confirmé.',
    },
    rejected: {
      title: 'Nous n’avons pas pu confirmer votre transfert',
      text: 'Vérifiez sa référence dans le SMS de confirmation, ou contactez-nous.',
    },
    approved: {
      title: 'Merci : votre paiement est arrivé',
      text: 'Vous n’avez plus rien à faire.',
    },
    refunded: {
      title: '{{refund}} de votre paiement vous sont rendus',
      text: 'Ce n’était pas le montant dû à son arrivée. Le remboursement se fait par le même moyen.',
    },
  },
};
