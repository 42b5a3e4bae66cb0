import type { en } from './en';

export const de: typeof en = {
  title: 'Eine Bestellung bezahlen',
  titleFor: 'Für {{name}} bezahlen',
  amount: 'Betrag',
  reference: 'Bestellung',
  documents: 'Dokumente',
  escrow:
    'Sie brauchen kein Konto. Sanaga verwahrt das Geld bis zur Zustellung, und jede Erstattung geht an Sie.',
  state: {
    paid: 'Das ist bezahlt. Es ist nichts mehr zu zahlen.',
    closed:
      'Das kann nicht mehr bezahlt werden: Es wurde storniert oder ist abgelaufen. Senden Sie kein Geld.',
  },
  dead: {
    withdrawn: {
      title: 'Dieser Link wurde zurückgezogen',
      text: 'Damit lässt sich nicht mehr zahlen. Bitten Sie die Person, die ihn gesendet hat, um einen neuen.',
    },
    unknown: {
      title: 'Zahlungslink nicht gefunden',
      text: 'Prüfen Sie, ob der Link vollständig ist, oder bitten Sie erneut darum.',
    },
  },
  payment: {
    pending: {
      title: 'Ihre Überweisung wird geprüft',
      text: 'Zahlen Sie nicht noch einmal. Öffnen Sie diesen Link auf diesem Gerät, um die Bestätigung zu sehen.',
    },
    rejected: {
      title: 'Wir konnten Ihre Überweisung nicht bestätigen',
      text: 'Prüfen Sie die Referenz in der Bestätigungs-SMS, oder kontaktieren Sie uns.',
    },
    approved: {
      title: 'Danke: Ihre Zahlung ist eingegangen',
      text: 'Sie müssen nichts weiter tun.',
    },
    refunded: {
      title: '{{refund}} Ihrer Zahlung gehen an Sie zurück',
      text: 'Es war nicht der Betrag, der beim Eingang fällig war. Die Erstattung erfolgt auf demselben Weg.',
    },
  },
};
