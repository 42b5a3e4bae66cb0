import type { Translation } from '../formats.js';
import type { handlingEn } from './en.js';

export const handlingIt: Translation<typeof handlingEn> = {
  requestAssignedToAgent: {
    title: 'La richiesta {{requestId, id}} è sua',
    body: 'Ora è l’agente per «{{documentType, name}}».',
    next: 'Il documento deve essere pronto entro il {{dueDate, date}}.',
    action: 'Apri l’incarico',
  },
  requestOffered: {
    title: 'Una richiesta nella sua zona: {{requestId, id}}',
    body: 'La richiesta «{{documentType, name}}» attende un agente e prevede un compenso di {{payoutCents, cfa}}.',
    next: 'Va al primo agente che la accetta.',
    action: 'Apri il pannello',
  },
  requestToScreen: {
    title: 'La richiesta {{requestId, id}} va controllata',
    body: 'La richiesta «{{documentType, name}}» è pagata e gli agenti non la vedranno finché non sarà controllata.',
    next: 'La controlli, poi la proponga agli agenti.',
    action: 'Apri l’amministrazione',
  },
  requestTakenFromAgent: {
    title: 'La richiesta {{requestId, id}} non è più sua',
    body: 'Un amministratore ha tolto «{{documentType, name}}» dai suoi incarichi.',
    next: 'Interrompa il lavoro. I movimenti del credito indicano se la quota è stata restituita.',
    action: 'Apri il pannello',
  },
  requestBackInPool: {
    title: 'La richiesta {{requestId, id}} passa a un altro agente',
    body: 'Il suo agente non può più occuparsi della richiesta «{{documentType, name}}», perciò la proponiamo ad altri.',
    next: 'Il suo denaro resta in deposito a garanzia. La avviseremo appena un agente accetterà la richiesta.',
    action: 'Vedi la richiesta',
  },
  progressNoted: {
    title: 'Novità sulla richiesta {{requestId, id}}',
    body: 'Il suo agente ha aggiunto una nota su «{{documentType, name}}».',
    next: 'La trova nella cronologia della richiesta.',
    action: 'Vedi la richiesta',
  },
  informationAsked: {
    title: 'Il suo agente ha bisogno di informazioni per la richiesta {{requestId, id}}',
    body: 'Il suo agente ha una domanda su «{{documentType, name}}».',
    next: 'Risponda presto: altrimenti il documento potrebbe subire ritardi.',
    action: 'Rispondi alla domanda',
  },
  informationGiven: {
    title: 'Il cliente ha risposto sulla richiesta {{requestId, id}}',
    body: 'Ha ricevuto risposta alla sua domanda su «{{documentType, name}}».',
    next: 'Ora il documento deve essere pronto entro il {{dueDate, date}}.',
    action: 'Apri l’incarico',
  },
  reportedUnobtainable: {
    title: 'Il suo agente non ha potuto ottenere il documento della richiesta {{requestId, id}}',
    body: 'Il suo agente segnala che non è possibile ottenere «{{documentType, name}}».',
    next: 'Il nostro team sta controllando le prove. In caso di conferma, riceverà un rimborso totale.',
    action: 'Vedi la richiesta',
  },
  reportToReview: {
    title: 'Richiesta {{requestId, id}}: documento segnalato come non ottenibile',
    body: 'L’agente segnala che non è possibile ottenere «{{documentType, name}}».',
    next: 'Controlli le prove, poi confermi o respinga la segnalazione.',
    action: 'Apri l’amministrazione',
  },
  reportDismissed: {
    title: 'Il lavoro sulla richiesta {{requestId, id}} continua',
    body: 'Il nostro team ha esaminato la segnalazione e ritiene ancora possibile ottenere «{{documentType, name}}».',
    next: 'La richiesta resta al suo agente e il denaro in garanzia.',
    action: 'Apri Sanaga',
  },
  foundUnobtainable: {
    title: 'La richiesta {{requestId, id}} non può essere evasa e sarà rimborsata',
    body: 'Ci dispiace: non è possibile ottenere «{{documentType, name}}».',
    next: 'Rimborseremo {{totalCents, xaf}} sulla carta o sul numero che ha pagato. La pagina della richiesta mostra come proseguire.',
    action: 'Vedi la richiesta',
  },
  correctionRequested: {
    title: 'Il cliente chiede una correzione sulla richiesta {{requestId, id}}',
    body: 'Il cliente ha trovato un errore nella scansione di «{{documentType, name}}».',
    next: 'Legga il messaggio, faccia correggere il documento e carichi una nuova scansione.',
    action: 'Apri l’incarico',
  },
  shippingCorrected: {
    title: 'Nuovi dati di tracciamento per la richiesta {{requestId, id}}',
    body: 'Il suo agente ha corretto i dati di spedizione di «{{documentType, name}}».',
    next: 'D’ora in poi usi questi.',
    action: 'Vedi la richiesta',
  },
  agentRated: {
    title: 'Ha ricevuto una valutazione per la richiesta {{requestId, id}}',
    body: 'Il cliente ha valutato il suo lavoro su «{{documentType, name}}».',
    next: 'Il pannello mostra la sua valutazione complessiva.',
    action: 'Apri il pannello',
  },
  disputeToReview: {
    title: 'È aperta una controversia sulla richiesta {{requestId, id}}',
    body: 'Il denaro per «{{documentType, name}}» è bloccato finché la controversia non è risolta.',
    next: 'Senta entrambe le parti, poi prenda una decisione.',
    action: 'Apri l’amministrazione',
  },
  disputeResolved: {
    title: 'La controversia sulla richiesta {{requestId, id}} è risolta',
    body: 'Il nostro team ha deciso la controversia su «{{documentType, name}}».',
    next: 'La richiesta mostra la decisione e che cosa comporta per il denaro.',
    action: 'Vedi la decisione',
  },
  disputeLost: {
    title: 'La richiesta {{requestId, id}} è annullata dopo la controversia',
    body: 'Il nostro team ha deciso di annullare «{{documentType, name}}» e di rimborsare per intero il cliente.',
    next: 'Interrompa il lavoro. Le eventuali note sulla decisione sono nel suo pannello.',
    action: 'Apri il pannello',
  },
  shippingRefunded: {
    title: 'La spedizione della richiesta {{requestId, id}} viene rimborsata',
    body: 'Per «{{documentType, name}}» non è stato spedito nulla, quindi vengono rimborsati {{amountCents, xaf}} di spedizione.',
    next: 'L’importo torna sulla carta o sul numero che ha pagato. La richiesta mostra il rimborso complessivo.',
    action: 'Vedi la richiesta',
  },
  statusSet: {
    title: 'Il nostro team ha aggiornato la richiesta {{requestId, id}}',
    body: 'Un amministratore ha modificato lo stato di «{{documentType, name}}».',
    next: 'La richiesta mostra la situazione attuale.',
    action: 'Vedi la richiesta',
  },
  messageReceived: {
    title: 'Nuovo messaggio sulla richiesta {{requestId, id}}',
    body: 'Qualcuno le ha scritto a proposito di questa richiesta.',
    next: 'I messaggi restano su Sanaga, dove il nostro team può vederli in caso di problemi.',
    action: 'Leggi il messaggio',
  },
  claimingPaused: {
    title: 'Per ora non può accettare richieste',
    body: 'Ha restituito diverse richieste in 30 giorni.',
    next: 'Può portare a termine i suoi incarichi. Potrà accettarne altri quando un amministratore avrà esaminato le restituzioni.',
    action: 'Apri il pannello',
  },
  claimingToReview: {
    title: 'Le restituzioni di un agente vanno esaminate',
    body: 'Un agente ha restituito troppe richieste e non può accettarne altre finché lei non le esamina.',
    next: 'Ne valuti i motivi, poi lo lasci riprendere oppure lo disattivi.',
    action: 'Apri l’amministrazione',
  },
  claimingResumed: {
    title: 'Può di nuovo accettare richieste',
    body: 'Un amministratore ha esaminato le sue restituzioni.',
    next: 'Il pannello mostra le richieste disponibili.',
    action: 'Apri il pannello',
  },
};
