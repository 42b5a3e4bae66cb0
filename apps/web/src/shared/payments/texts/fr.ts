import type { en } from './en';

export const fr: typeof en = {
  title: 'Paiement',
  send: '1. Envoyez l’argent',
  amount: 'Montant exact',
  copyAmount: 'Copier le montant',
  onlyHere: 'Ne payez que par cette page. Aucun agent n’a le droit de vous demander de l’argent.',
  report: '2. Signalez-nous le transfert',
  reportHint:
    'La référence figure dans le SMS de confirmation. Un proche au Cameroun peut envoyer l’argent pour vous.',
  submit: 'J’ai envoyé l’argent',
  reportFailed: 'Votre transfert n’a pas pu être signalé',
  received: 'Paiement reçu',
  held: 'Nous gardons vos {{amount}} sous séquestre. L’agent n’est payé qu’après la livraison.',
  note: 'Notre remarque : {{note}}',
  outcome: {
    pending: {
      title: 'Votre paiement est en cours de vérification',
      text: 'Nous cherchons {{reference}} sur notre relevé {{provider}}. Vous recevrez un e-mail dès sa confirmation. Ne payez pas une seconde fois.',
    },
    approved: { title: 'Transfert confirmé', text: 'Nous avons reçu {{received}}.' },
    rejected: {
      title: 'Nous n’avons pas pu confirmer votre transfert',
      text: 'Le transfert {{reference}} n’a pas été accepté. Vérifiez la référence et signalez-le de nouveau.',
    },
    short: {
      title: 'Votre transfert est insuffisant',
      text: 'Nous avons reçu {{received}} au lieu de {{total}} : il ne règle donc pas cette demande. Il est entièrement remboursé au numéro expéditeur. Payez la totalité en un seul transfert.',
    },
    excess: {
      title: 'Vous avez envoyé plus que le prix',
      text: 'Nous avons reçu {{received}}. L’excédent de {{refund}} est remboursé au numéro expéditeur.',
    },
    returned: {
      title: 'Ce transfert n’était pas nécessaire',
      text: 'Le transfert {{reference}} est arrivé alors que la demande était déjà payée ou close. Ses {{refund}} sont remboursés au numéro expéditeur.',
    },
  },
  numbers: {
    copy: 'Copier le numéro {{provider}}',
    copied: 'Copié !',
    copiedText: 'Numéro {{provider}} copié dans le presse-papiers',
    none: 'Aucun numéro ne reçoit de transfert pour le moment. Contactez l’assistance.',
  },
  form: {
    provider: 'Opérateur Mobile Money',
    providerRequired: 'Veuillez choisir un opérateur Mobile Money',
    reference: 'Référence de la transaction',
    referenceRequired: 'La référence de la transaction est obligatoire',
    phone: 'Numéro de téléphone',
    phoneHint: 'Le numéro camerounais qui a envoyé l’argent.',
    phoneRequired: 'Un numéro de téléphone valide est obligatoire',
  },
};
