import type { Translation } from '../formats.js';
import type { agentsEn } from './en.js';

export const agentsDe: Translation<typeof agentsEn> = {
  applicationReceived: {
    title: 'Ihre Bewerbung als Agent ist eingegangen',
    body: 'Vielen Dank für Ihre Bewerbung als Agent.',
    next: 'Die Prüfung dauert 3–5 Werktage. Möglicherweise rufen wir Sie oder Ihre Bürgen an.',
    action: 'Bewerbung verfolgen',
  },
  applicationApproved: {
    title: 'Ihre Bewerbung als Agent ist angenommen',
    body: 'Sie sind jetzt zertifizierter Agent.',
    next: 'Laden Sie im Agentenbereich Guthaben auf und übernehmen Sie Ihren ersten Auftrag.',
    action: 'Agentenbereich öffnen',
  },
  applicationRejected: {
    title: 'Wir konnten Ihre Bewerbung als Agent nicht annehmen',
    body: 'Ihre Bewerbung wurde abgelehnt.',
    next: 'Sie können sie korrigieren und erneut einreichen. Ihre Angaben bleiben erhalten.',
    action: 'Bewerbung ansehen',
  },
  agentDeactivated: {
    title: 'Ihr Agentenkonto ist gesperrt',
    body: 'Sie können keine Aufträge mehr übernehmen und die übernommenen nicht weiter bearbeiten.',
    next: 'Unser Team kümmert sich um Ihre offenen Aufträge. Guthaben und Einnahmen bleiben erhalten.',
    action: 'Status ansehen',
  },
  payoutsHeld: {
    title: 'Ihre Einnahmen werden zurückgehalten',
    body: 'Unser Team hält Ihre Einnahmen zurück.',
    next: 'Sie gehören weiter Ihnen, können aber vorerst weder ausgezahlt noch in Guthaben umgewandelt werden. Den Grund und unseren Kontakt finden Sie bei Ihren Einnahmen.',
    action: 'Einnahmen ansehen',
  },
  payoutHoldLifted: {
    title: 'Ihre Einnahmen sind wieder frei',
    body: 'Unser Team hat Ihre Einnahmen freigegeben.',
    next: 'Sie können wieder eine Auszahlung anfordern.',
    action: 'Einnahmen ansehen',
  },
  agentActivated: {
    title: 'Ihr Agentenkonto ist wieder aktiv',
    body: 'Sie können wieder Aufträge übernehmen und bearbeiten.',
    next: 'Aufträge, die nicht an einen anderen Agenten gegangen sind, bleiben bei Ihnen.',
    action: 'Agentenbereich öffnen',
  },
};
