import type { en } from './en';

export const fr: typeof en = {
  version: 'Version {{version}}, en vigueur depuis le {{date}}',
  backHome: 'Retour à l’accueil',
  unavailable: 'Ce document ne peut pas être affiché pour le moment.',
  notFound: {
    terms_of_service: 'Conditions d’utilisation introuvables',
    privacy_policy: 'Politique de confidentialité introuvable',
  },
  title: 'Nos documents juridiques ont changé',
  intro: 'Veuillez lire et accepter les versions en vigueur pour continuer à utiliser Sanaga.',
  leave: 'Télécharger plutôt vos données ou supprimer votre compte',
  readAll: 'Lire en entier',
  readLess: 'Réduire',
  accept: 'Accepter et continuer',
  signOut: 'Se déconnecter',
  accepted: 'Documents juridiques acceptés',
  thanks: 'Merci d’avoir accepté nos documents juridiques.',
  saveFailed: 'Votre acceptation n’a pas pu être enregistrée. Veuillez réessayer.',
};
