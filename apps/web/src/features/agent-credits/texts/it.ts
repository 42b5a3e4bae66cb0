import type { en } from './en';

export const it: typeof en = {
  balance: {
    credit: 'Credito disponibile',
    creditHint: 'Copre la quota di ogni richiesta che accetta',
    earnings: 'Guadagni',
    earningsHint: 'Quanto le spetta per le richieste completate',
  },
  topUp: {
    title: 'Ricarica ora',
    text: 'Il credito aumenta appena ha pagato, senza verifiche.',
    mtn_mobile_money: 'Ricarica con MTN MoMo',
    orange_money: 'Ricarica con Orange Money',
    confirm: 'Paga',
  },
  numbers: {
    title: 'Numeri per i versamenti',
    send: 'Invii il denaro con Mobile Money a uno di questi numeri.',
    keep: 'Conservi l’SMS di conferma: contiene il riferimento della transazione.',
    report: 'Segnali il versamento nel modulo. Di solito viene approvato entro 24 ore.',
  },
  form: {
    title: 'Segnalazione di versamento',
    amount: 'Importo',
    tooSmall: 'Il versamento minimo è di {{amount}} CFA',
    tooLarge: 'Il versamento massimo è di {{amount}} CFA',
    screenshot: 'Schermata (facoltativa)',
    skipScreenshot: 'Continua senza',
    submit: 'Segnala versamento',
    submitted: 'Versamento segnalato',
    submittedText: 'Un amministratore verificherà il suo versamento.',
    failed: 'Impossibile segnalare il versamento. Riprovi.',
  },
  transactions: {
    title: 'Movimenti del credito',
    none: 'Il suo credito non ha ancora movimenti.',
    kind: 'Movimento',
    request: 'Richiesta',
    balanceAfter: 'Nuovo saldo',
  },
  history: {
    title: 'Storico dei versamenti',
    none: 'Non ha ancora effettuato versamenti.',
    amount: 'Importo',
    stated: 'Ha dichiarato {{amount}}',
    status: 'Stato',
    provider: 'Operatore',
    reference: 'Riferimento',
    date: 'Data',
    notes: 'Note dell’amministrazione',
  },
};
