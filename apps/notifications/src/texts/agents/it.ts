import type { Translation } from '../formats.js';
import type { agentsEn } from './en.js';

export const agentsIt: Translation<typeof agentsEn> = {
  applicationReceived: {
    title: 'Abbiamo ricevuto la sua candidatura come agente',
    body: 'Grazie per la sua candidatura come agente.',
    next: 'L’esame richiede 3-5 giorni lavorativi. Potremmo chiamare lei o i suoi garanti.',
    action: 'Segui la candidatura',
  },
  applicationApproved: {
    title: 'La sua candidatura come agente è approvata',
    body: 'Ora è agente certificato.',
    next: 'Aggiunga credito dal suo pannello, poi accetti la prima richiesta.',
    action: 'Apri il pannello',
  },
  applicationRejected: {
    title: 'Non abbiamo potuto approvare la sua candidatura come agente',
    body: 'La sua candidatura è stata respinta.',
    next: 'Può correggerla e ripresentarla. Le risposte restano salvate.',
    action: 'Vedi la candidatura',
  },
  agentDeactivated: {
    title: 'Il suo account agente è sospeso',
    body: 'Non può più accettare richieste né gestire quelle che ha in carico.',
    next: 'Il nostro team si occuperà delle sue richieste aperte. Credito e guadagni restano suoi.',
    action: 'Vedi lo stato',
  },
  payoutsHeld: {
    title: 'I suoi guadagni sono bloccati',
    body: 'Il nostro team ha bloccato i suoi guadagni.',
    next: 'Restano suoi, ma per ora non può prelevarli né convertirli in credito. La pagina dei guadagni indica il motivo e come contattarci.',
    action: 'Vedi i guadagni',
  },
  payoutHoldLifted: {
    title: 'I suoi guadagni non sono più bloccati',
    body: 'Il nostro team ha sbloccato i suoi guadagni.',
    next: 'Può di nuovo richiedere un prelievo.',
    action: 'Vedi i guadagni',
  },
  agentActivated: {
    title: 'Il suo account agente è di nuovo attivo',
    body: 'Può di nuovo accettare e gestire richieste.',
    next: 'Le richieste non affidate a un altro agente restano sue.',
    action: 'Apri il pannello',
  },
};
