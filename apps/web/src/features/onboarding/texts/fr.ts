import type { en } from './en';

export const fr: typeof en = {
  title: 'Bienvenue sur Sanaga',
  position: 'Étape {{step}} sur {{total}}',
  skip: 'Passer la visite',
  next: 'Suivant',
  getStarted: 'Commencer',
  later: 'Plus tard',
  done: 'Terminé',
  verify: {
    title: 'Vérifiez votre e-mail',
    text: 'Nous vous écrivons à chaque étape d’une demande : il nous faut une adresse où vous joindre.',
    action: 'Vérifier mon e-mail',
  },
  profile: {
    title: 'Complétez votre profil',
    text: 'Indiquez votre nom tel qu’il figure sur votre pièce d’identité.',
    action: 'Compléter mon profil',
  },
  request: {
    title: 'Demandez votre premier document',
    text: 'Vous voyez le prix total avant de payer, et votre argent reste sous séquestre jusqu’à la livraison.',
    action: 'Voir les documents',
  },
  agent: {
    title: 'Et si vous deveniez agent ?',
    text: 'Vous vivez au Cameroun ? Aidez les familles de la diaspora et touchez une commission à chaque livraison.',
    action: 'Devenir agent',
  },
};
