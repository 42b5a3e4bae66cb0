import type { en } from './en';

export const fr: typeof en = {
  available: 'Gains disponibles',
  reserved: '{{amount}} de plus sont réservés pour des versements.',
  amount: 'Montant',
  amountRequired: 'Saisissez un montant',
  tooLarge: 'Vous disposez de {{amount}}',
  status: 'Statut',
  date: 'Date',
  payout: {
    action: 'Demander un versement',
    text: 'Le montant est réservé dès maintenant, puis envoyé au {{phone}} après l’accord d’un administrateur.',
    confirm: 'Demander',
    done: 'Versement demandé',
  },
  credit: {
    action: 'Convertir en crédit',
    text: 'Le crédit règle les frais de chaque demande que vous acceptez. Il ne peut plus vous être versé.',
    confirm: 'Convertir',
    done: 'Ajouté à votre crédit',
  },
  number: {
    title: 'Numéro de versement',
    none: 'Ajoutez le numéro Mobile Money qui recevra vos versements.',
    add: 'Ajouter un numéro',
    change: 'Changer de numéro',
    field: 'Numéro Mobile Money',
    warning: 'Pour votre sécurité, un numéro modifié n’est utilisable qu’après 48 heures.',
    waits: 'Vous pourrez demander des versements vers ce numéro à partir du {{time}}.',
    save: 'Enregistrer',
    saved: 'Numéro de versement enregistré',
  },
  payouts: { title: 'Versements', to: 'Vers', reference: 'Référence ou note' },
  jobs: {
    title: 'Gains par demande',
    none: 'Vos gains apparaissent ici dès que le séquestre d’une demande est libéré.',
    request: 'Demande',
    commission: 'Commission',
    allowance: 'Frais officiels',
    shipping: 'Expédition',
    total: 'Gagné',
  },
};
