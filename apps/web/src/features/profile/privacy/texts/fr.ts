import type { en } from './en';

export const fr: typeof en = {
  export: {
    title: 'Vos données',
    hint: 'Obtenez une copie de ce que Sanaga conserve à votre sujet.',
    contents:
      'Un fichier ZIP réunit votre profil, vos demandes, vos messages, vos paiements et votre éventuelle candidature d’agent, avec les fichiers envoyés et les copies numériques reçues.',
    open: 'Télécharger mes données',
    warning: 'Ce fichier peut contenir vos pièces d’identité. Conservez-le en lieu sûr.',
    confirm: 'Télécharger',
    done: 'Vos données ont été téléchargées',
    failed: 'Vos données n’ont pas pu être téléchargées',
  },
  deletion: {
    title: 'Supprimer votre compte',
    hint: 'Cette action est irréversible.',
    erased:
      'Nous effaçons votre profil, vos fichiers et copies numériques, vos messages, ainsi que les noms et adresses figurant dans vos demandes.',
    kept: 'Notre comptabilité conserve le type et la ville de chaque demande, les montants, les dates et les références de transaction, sans votre nom.',
    notYet: 'Votre compte ne peut pas encore être supprimé',
    open: 'Supprimer mon compte',
    question: 'Supprimer votre compte ?',
    warning:
      'Tous vos appareils seront déconnectés. Téléchargez d’abord vos données si vous souhaitez garder vos copies numériques.',
    understood: 'Je comprends que cette action est irréversible',
    creditLeft:
      'Il vous reste {{amount}} de crédit prépayé. Pour qu’il vous soit rendu, contactez-nous d’abord. Si vous supprimez votre compte maintenant, vous y renoncez.',
    forfeit: 'Je renonce à mon crédit de {{amount}}',
    tickFirst: 'Cochez cette case pour continuer',
    confirm: 'Supprimer définitivement',
    failed: 'Votre compte n’a pas été supprimé',
  },
  closed: {
    title: 'Votre compte est en cours de suppression',
    text: 'Tous vos appareils ont été déconnectés. Nous vous le confirmerons par e-mail, en général en moins d’une minute.',
    home: 'Retour à l’accueil',
  },
};
