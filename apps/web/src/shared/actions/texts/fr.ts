import type { en } from './en';

export const fr: typeof en = {
  unknown: {
    title: 'Nous ne savons pas encore si l’opération a abouti',
    text: 'Votre envoi ({{time}}) est resté sans réponse. Nous vérifions dès que le serveur est joignable.',
  },
  done: {
    title: 'L’opération a abouti',
    text: 'Votre envoi ({{time}}) a bien été traité. Inutile de le renvoyer.',
  },
  withdrawn: {
    title: 'L’opération n’a pas abouti',
    text: 'Votre envoi ({{time}}) n’a pas été traité et ne le sera pas. Vous pouvez le renvoyer.',
  },
  refreshed: {
    title: 'L’opération a peut-être abouti',
    text: 'Votre envoi ({{time}}) est resté sans réponse. {{advice}}',
  },
  advice: {
    page: 'La page est de nouveau à jour : vérifiez-la avant de réessayer.',
    password: 'Votre mot de passe a peut-être changé. Essayez d’abord le nouveau.',
    recoveryCodes:
      'Vos anciens codes de récupération ne sont peut-être plus valables. Créez-en de nouveaux.',
    message: 'Cherchez notre message avant d’en demander un autre.',
  },
};
