import type { Translation } from '../formats.js';
import type { agentsEn } from './en.js';

export const agentsFr: Translation<typeof agentsEn> = {
  applicationReceived: {
    title: 'Nous avons reçu votre candidature d’agent',
    body: 'Merci d’avoir postulé pour devenir agent.',
    next: 'L’examen prend 3 à 5 jours ouvrés. Nous pourrons vous appeler, ainsi que vos garants.',
    action: 'Suivre votre candidature',
  },
  applicationApproved: {
    title: 'Votre candidature d’agent est approuvée',
    body: 'Vous êtes désormais agent certifié.',
    next: 'Ajoutez du crédit depuis votre tableau de bord, puis acceptez votre première demande.',
    action: 'Ouvrir votre tableau de bord',
  },
  applicationRejected: {
    title: 'Nous n’avons pas pu approuver votre candidature d’agent',
    body: 'Votre candidature a été refusée.',
    next: 'Vous pouvez la corriger et postuler de nouveau. Vos réponses sont conservées.',
    action: 'Voir votre candidature',
  },
  agentDeactivated: {
    title: 'Votre compte d’agent est suspendu',
    body: 'Vous ne pouvez plus accepter de demandes ni traiter celles qui vous sont confiées.',
    next: 'Notre équipe s’occupe de vos demandes en cours. Votre crédit et vos gains sont conservés.',
    action: 'Voir votre statut',
  },
  payoutsHeld: {
    title: 'Vos gains sont bloqués',
    body: 'Notre équipe a bloqué vos gains.',
    next: 'Ils restent les vôtres, mais ne peuvent être ni versés ni convertis en crédit pour le moment. La page de vos gains indique pourquoi, et comment nous joindre.',
    action: 'Voir vos gains',
  },
  payoutHoldLifted: {
    title: 'Vos gains ne sont plus bloqués',
    body: 'Notre équipe a débloqué vos gains.',
    next: 'Vous pouvez de nouveau demander un versement.',
    action: 'Voir vos gains',
  },
  agentActivated: {
    title: 'Votre compte d’agent est réactivé',
    body: 'Vous pouvez de nouveau accepter et traiter des demandes.',
    next: 'Les demandes qui n’ont pas été confiées à un autre agent restent les vôtres.',
    action: 'Ouvrir votre tableau de bord',
  },
};
