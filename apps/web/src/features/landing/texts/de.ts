import type { en } from './en';

export const de: typeof en = {
  title: 'Kamerunische Urkunden, vom Ausland aus',
  getStarted: 'Loslegen',
  becomeAgent: 'Zertifizierter Agent werden',
  sample: 'Beispielinhalt',
  hero: {
    eyebrow: 'Für Kameruner im Ausland',
    title: 'Ihre Dokumente aus der Heimat, ohne Geld auf gut Glück zu schicken',
    text: 'Ein geprüfter Agent beschafft Ihre Geburts-, Heirats- oder Sterbeurkunde oder lässt Ihr Diplom beglaubigen. Ihre Zahlung bleibt bis zur Zustellung auf dem Treuhandkonto.',
    refund: 'Volle Erstattung, wenn es nicht zu beschaffen ist',
    price: 'Der Gesamtpreis steht vor der Zahlung fest',
    delay: 'Die meisten Dokumente in 2–3 Wochen',
  },
  example: {
    label: 'Beispiel für einen Auftrag',
    document: 'Geburtsurkunde',
    route: 'Von Douala nach Paris',
    paid: 'Sie haben auf das Treuhandkonto gezahlt',
    assigned: 'Ein geprüfter Agent hat Ihren Auftrag übernommen',
    scan: 'Ihre digitale Kopie ist bereit',
    shipped: 'Das Original ist unterwegs',
    released: 'Sie bestätigen den Empfang',
    held: 'Der Agent wurde noch nicht bezahlt.',
    heldText: 'Wir verwahren Ihr Geld bis zur Zustellung.',
  },
  stats: {
    title: 'Sanaga in Zahlen',
    customers: 'Kunden vertrauen uns',
    success: 'Erfolgsquote',
    countries: 'belieferte Länder',
  },
  problem: {
    title: 'Eine Urkunde sollte keine Glückssache sein',
    text: 'Die Abschrift muss von dem Amt kommen, das den Eintrag angelegt hat. Vom Ausland aus hieß das bisher, sich auf andere zu verlassen.',
    money: {
      title: 'Das Geld ist zuerst weg',
      text: 'Sie bezahlen einen Kontakt im Voraus. Dann kommen neue Gebühren, dann Funkstille.',
    },
    news: {
      title: 'Niemand kennt den Stand',
      text: 'Wochen vergehen ohne Nachricht, während Ihr Visums- oder Hochzeitstermin näher rückt.',
    },
    travel: {
      title: 'Selbst hinzureisen kostet ein Vermögen',
      text: 'Ein Flug und tagelanges Anstehen für ein einziges Blatt Papier.',
    },
  },
  benefits: {
    title: 'So schützen wir Sie',
    escrow: {
      title: 'Treuhandkonto',
      text: 'Wir verwahren Ihre Zahlung. Kein Schritt des Agenten gibt sie frei, und ein Streitfall friert sie ein.',
    },
    agents: {
      title: 'Geprüfte Agenten',
      text: 'Jeder Agent legt uns einen Ausweis vor, nennt zwei Bürgen und unterschreibt unseren Vertrag.',
    },
    updates: {
      title: 'Sofort informiert',
      text: 'Verfolgen Sie jeden Schritt auf Ihrer Seite und per E-Mail, mit der digitalen Kopie, sobald sie vorliegt.',
    },
    delivery: {
      title: 'Weltweite Lieferung',
      text: 'Das Original kommt per Kurier mit Sendungsnummer, wo immer Sie wohnen.',
    },
  },
  how: {
    title: 'So funktioniert es',
    submit: {
      title: 'Auftrag erteilen',
      text: 'Wählen Sie ein Dokument, nennen Sie uns den Ort des Eintrags und zahlen Sie auf das Treuhandkonto.',
    },
    process: {
      title: 'Ein Agent kümmert sich',
      text: 'Ein Agent vor Ort geht zum Amt und beschafft eine beglaubigte Abschrift.',
    },
    receive: {
      title: 'Dokumente erhalten',
      text: 'Zuerst kommt die digitale Kopie, binnen 48 Stunden nach Fertigstellung. Das Original folgt.',
    },
  },
  prices: {
    title: 'Dokumente und Preise',
    text: 'Die Versandkosten hängen von Ihrem Land ab und werden vor der Zahlung hinzugerechnet.',
    days_one: 'Etwa {{count}} Tag',
    days_other: 'Etwa {{count}} Tage',
  },
  testimonials: { title: 'Das sagen unsere Kunden' },
  faq: {
    title: 'Fragen und Antworten',
    paid: {
      question: 'Wann wird der Agent bezahlt?',
      answer:
        'Wenn Sie bestätigen, dass Sie Ihr Dokument erhalten haben. Wenn Sie weder bestätigen noch einen Streitfall eröffnen, wird das Geld nach einer Wartefrist ab der Zustellung freigegeben.',
    },
    refund: {
      question: 'Was, wenn mein Dokument nicht zu beschaffen ist?',
      answer:
        'Kann ein Amt es nicht ausstellen, etwa weil das Register verloren ging, erhalten Sie den vollen Betrag zurück. Bis der Agent mit der Arbeit beginnt, können Sie auch mit voller Erstattung stornieren.',
    },
    delay: {
      question: 'Wie lange dauert es?',
      answer:
        'Die meisten Dokumente brauchen 2–3 Wochen. Gegen Aufpreis gibt es eine Expressbearbeitung.',
    },
    privacy: {
      question: 'Wer sieht meine persönlichen Daten?',
      answer:
        'Nur der Agent, der Ihren Auftrag übernommen hat, und unsere Administratoren. Andere Agenten sehen nur die Dokumentart, den Ort, Ihren Vornamen und den Anfangsbuchstaben Ihres Nachnamens.',
    },
    abroad: {
      question: 'Wird das Dokument im Ausland anerkannt?',
      answer:
        'Sie erhalten eine beglaubigte Abschrift des ausstellenden Amts. Kamerun stellt keine Apostillen aus. Fragen Sie daher die Behörde, die das Dokument verlangt, ob es zusätzlich legalisiert werden muss.',
    },
    outside: {
      question: 'Jemand möchte direkt von mir bezahlt werden. Soll ich das tun?',
      answer:
        'Nein. Zahlen Sie nur nach der Anleitung auf der Seite Ihres Auftrags. Geld, das Sie einem Agenten oder sonst jemandem senden, kann das Treuhandkonto nicht schützen.',
    },
  },
  closing: {
    title: 'Bereit, wenn Sie es sind',
    text: 'Das Konto ist kostenlos, und Sie zahlen erst, wenn Sie den Gesamtpreis gesehen haben.',
    agent: 'Sie leben in Kamerun und kennen sich mit den Ämtern aus?',
  },
  footer: {
    about:
      'Urkunden aus Kamerun, von geprüften Agenten beschafft und über ein Treuhandkonto bezahlt. Sanaga ist ein privater Dienst, keine Behörde.',
    contact: 'Kontakt',
    legal: 'Rechtliches',
    terms: 'Nutzungsbedingungen',
    privacy: 'Datenschutzerklärung',
  },
};
