import type { en } from './en';

export const it: typeof en = {
  export: {
    title: 'I suoi dati',
    hint: 'Ottenga una copia dei dati che Sanaga conserva su di lei.',
    contents:
      'Un file ZIP contiene profilo, richieste, messaggi, pagamenti e l’eventuale candidatura come agente, con i file che ha inviato e le scansioni che ha ricevuto.',
    open: 'Scarica i miei dati',
    warning: 'Il file può contenere i suoi documenti d’identità. Lo conservi in un luogo sicuro.',
    confirm: 'Scarica',
    done: 'I suoi dati sono stati scaricati',
    failed: 'Impossibile scaricare i suoi dati',
  },
  deletion: {
    title: 'Eliminazione dell’account',
    hint: 'L’operazione è irreversibile.',
    erased:
      'Cancelliamo il profilo, i file e le scansioni, i messaggi, e i nomi e gli indirizzi presenti nelle sue richieste.',
    kept: 'La nostra contabilità conserva tipo e località di ogni richiesta, oltre a importi, date e riferimenti delle transazioni, senza il suo nome.',
    notYet: 'Il suo account non può ancora essere eliminato',
    open: 'Elimina il mio account',
    question: 'Eliminare l’account?',
    warning:
      'Tutte le sessioni verranno chiuse. Se vuole conservare le scansioni, scarichi prima i suoi dati.',
    understood: 'Ho capito che l’operazione è irreversibile',
    creditLeft:
      'Ha ancora {{amount}} di credito prepagato. Per farselo restituire, ci contatti prima. Se elimina l’account ora, vi rinuncia.',
    forfeit: 'Rinuncio al mio credito di {{amount}}',
    tickFirst: 'Spunti questa casella per continuare',
    confirm: 'Elimina per sempre',
    failed: 'Il suo account non è stato eliminato',
  },
  closed: {
    title: 'Stiamo eliminando il suo account',
    text: 'Tutte le sessioni sono state chiuse. Le daremo conferma via email, di solito entro un minuto.',
    home: 'Torna alla home',
  },
};
