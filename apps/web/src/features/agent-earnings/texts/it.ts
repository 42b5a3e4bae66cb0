import type { en } from './en';

export const it: typeof en = {
  available: 'Guadagni disponibili',
  reserved: 'Altri {{amount}} sono riservati per i prelievi.',
  amount: 'Importo',
  amountRequired: 'Inserisca un importo',
  tooLarge: 'Ha a disposizione {{amount}}',
  status: 'Stato',
  date: 'Data',
  payout: {
    action: 'Richiedi un prelievo',
    text: 'L’importo viene riservato ora e inviato al numero {{phone}} dopo l’approvazione di un amministratore.',
    confirm: 'Richiedi prelievo',
    done: 'Prelievo richiesto',
  },
  credit: {
    action: 'Converti in credito',
    text: 'Il credito copre la quota di ogni richiesta che accetta. Non potrà più essere prelevato.',
    confirm: 'Converti ora',
    done: 'Importo convertito in credito',
  },
  number: {
    title: 'Numero per i prelievi',
    none: 'Aggiunga il numero Mobile Money su cui ricevere i prelievi.',
    add: 'Aggiungi un numero',
    change: 'Cambia numero',
    field: 'Numero Mobile Money',
    warning: 'Per la sua sicurezza, un numero modificato è utilizzabile dopo 48 ore.',
    waits: 'Può richiedere prelievi su questo numero dal {{time}}.',
    save: 'Salva',
    saved: 'Numero per i prelievi salvato',
  },
  payouts: {
    title: 'Prelievi',
    to: 'Destinazione',
    reference: 'Riferimento o nota',
  },
  jobs: {
    title: 'Guadagni per richiesta',
    none: 'I suoi guadagni compaiono qui quando viene sbloccato il deposito a garanzia di una richiesta.',
    request: 'Richiesta',
    commission: 'Commissione',
    allowance: 'Spese amministrative',
    shipping: 'Spedizione',
    total: 'Guadagno',
  },
};
