import type { en } from './en';

export const it: typeof en = {
  reference: 'Richiesta n. {{id}}',
  back: 'Torna alle richieste',
  loadFailed: 'Impossibile caricare i dettagli della richiesta',
  notFound: 'Richiesta non trovata',
  notFoundText: 'Richiesta non trovata. Controlli l’URL e riprovi.',
  toDashboard: 'Vai al pannello',
  now: {
    working: 'La sua richiesta è in lavorazione. Riceverà un’email quando sarà pronta.',
    certified: 'Il suo documento è certificato. Ora l’agente spedirà l’originale.',
    frozen:
      'Il pagamento con carta è stato contestato presso la sua banca. La richiesta è bloccata fino alla decisione.',
    disputed:
      'È aperta una controversia. Il suo denaro resta bloccato in garanzia finché il nostro team non la risolve.',
    overdue:
      'Il suo documento era previsto per il {{date}} ed è in ritardo. Il nostro team è stato avvisato. Il suo denaro è ancora in garanzia.',
    reported:
      'L’agente segnala che questo documento non si può ottenere. Se il nostro team lo conferma, riceverà un rimborso totale.',
  },
  scan: {
    title: 'Controlli la scansione prima della spedizione',
    text: 'Legga ogni nome, data e numero nella copia digitale. L’originale parte dopo la sua approvazione.',
    approve: 'Approva la scansione',
    approved: 'Scansione approvata',
  },
  receipt: {
    title: 'L’originale è arrivato?',
    text: 'Confermi solo quando ha in mano il documento e lo ha controllato.',
    confirm: 'Conferma ricezione',
    effect:
      'Così sblocca {{amount}} dal deposito a garanzia e paga l’agente. In seguito non potrà più aprire una controversia.',
    yes: 'Sì, ce l’ho',
    no: 'Non ancora',
    confirmed: 'Ricezione confermata',
  },
  copies: 'Copie digitali',
  preview: 'Anteprima',
  summary: {
    title: 'Riepilogo',
    status: 'Stato',
    submitted: 'Inviata',
    processingTime: 'Tempi di lavorazione',
    hours_one: '{{count}} ora',
    hours_other: '{{count}} ore',
    completed: 'Completata',
    agentCode: 'Codice agente',
  },
  money: {
    title: 'Il suo denaro',
    document: 'Documento',
    express: 'Express',
    shipping: 'Spedizione',
    total: 'Totale',
    refund: 'Rimborso',
    unpaid: 'Per questa richiesta non c’è nulla in deposito a garanzia.',
    held: 'Sanaga custodisce il suo pagamento. L’agente viene pagato solo dopo la consegna.',
    released: 'Il suo pagamento in garanzia è stato sbloccato a favore dell’agente.',
    refunds: {
      granted: 'Le è stato concesso un rimborso di {{amount}}.',
      owed: 'Le dobbiamo {{amount}}. La somma tornerà con lo stesso metodo.',
      sent: 'Le abbiamo rimborsato {{amount}}, con lo stesso metodo.',
      charged_back: 'La sua banca le ha restituito questo denaro.',
    },
    restReleased: 'Il resto è stato sbloccato a favore dell’agente.',
  },
  cancel: {
    action: 'Annulla richiesta',
    title: 'Annullare questa richiesta?',
    refund: 'Se annulla ora, le rimborsiamo per intero {{amount}}.',
    noRefund:
      'Annullare ora non costa nulla. Un eventuale pagamento ancora in arrivo sarà rimborsato.',
    keep: 'Mantieni',
    done: 'Richiesta annullata',
  },
  openDispute: 'Apri una controversia',
  messages: 'Messaggi',
  deadlines: {
    unpaid_expiry: 'Se non viene pagata entro il {{date}}, questa richiesta sarà annullata.',
    pool_expiry:
      'Se nessun agente la accetta entro il {{date}}, sarà annullata e rimborsata per intero.',
    scan_check_end: 'Senza una risposta entro il {{date}}, l’originale viene spedito così com’è.',
    release:
      'Il {{date}} il pagamento passa automaticamente all’agente, a meno che lei non apra prima una controversia.',
  },
  answer: {
    needed: 'Il suo agente ha bisogno di informazioni',
    waiting: 'Termine per rispondere: {{date}}.',
    title: 'Rispondi all’agente',
    words: 'La sua risposta',
    files: 'File (facoltativi)',
    send: 'Invia risposta',
    sent: 'Risposta inviata',
  },
  correction: {
    title: 'Chiedi una correzione',
    text: 'La richiesta torna all’agente. Non viene spedito nulla finché lei non ha una nuova scansione da controllare.',
    words: 'Che cosa non va nella scansione?',
    files: 'File (facoltativi)',
    send: 'Invia all’agente',
    sent: 'Correzione richiesta',
  },
  rating: {
    title: 'Come ha lavorato il suo agente?',
    stars: 'La sua valutazione',
    starsMissing: 'Scelga da 1 a 5 stelle',
    comment: 'Commento (facoltativo)',
    send: 'Invia valutazione',
    sent: 'Grazie per la sua valutazione',
  },
};
