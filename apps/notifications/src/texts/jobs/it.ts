import type { Translation } from '../formats.js';
import type { jobsEn } from './en.js';

export const jobsIt: Translation<typeof jobsEn> = {
  detailsChanged: {
    title: 'I dati della richiesta {{requestId, id}} sono cambiati',
    body: 'I dati che ha ricevuto per «{{documentType, name}}» sono stati corretti.',
    next: 'La cronologia mostra i valori vecchi e nuovi. Scarichi di nuovo i moduli prima di usarli.',
    action: 'Apri l’incarico',
  },
  townChanged: {
    title: 'La richiesta {{requestId, id}} passa a un’altra città',
    body: '«{{documentType, name}}» viene ora cercato in un’altra città e non è più affidato a lei.',
    next: 'L’eventuale tariffa pagata le viene restituita, e non conta come una rinuncia.',
    action: 'Apri il pannello',
  },
  townDismissed: {
    title: 'La richiesta {{requestId, id}} resta nella sua città',
    body: 'L’altra città che ha segnalato per «{{documentType, name}}» non è stata confermata.',
    next: 'Ora il documento deve essere pronto entro il {{dueDate, date}}.',
    action: 'Apri l’incarico',
  },
  addressChanged: {
    title: 'L’ordine {{orderId, reference}} ha un nuovo indirizzo',
    body: 'È cambiato l’indirizzo o il destinatario del pacco che spedirà.',
    next: 'Prenda il nuovo indirizzo dall’incarico e getti le etichette già preparate.',
    action: 'Apri l’incarico',
  },
  paperAdded: {
    title: 'Il cliente ora vuole gli originali dell’ordine {{orderId, reference}}',
    body: 'La scansione non basta più. Va spedito anche l’originale: {{documentType, name}}.',
    next: 'L’incarico mostra la destinazione e se il pacco è pronto a partire.',
    action: 'Apri l’incarico',
  },
  expressAdded: {
    title: 'La richiesta {{requestId, id}} è ora express',
    body: 'Il cliente ha pagato la procedura express per «{{documentType, name}}».',
    next: 'Ora il documento deve essere pronto entro il {{dueDate, date}}.',
    action: 'Apri l’incarico',
  },
  papersArrived: {
    title: 'Può iniziare l’ordine {{orderId, reference}}',
    body: 'Ora ha il documento necessario per: {{documentType, name}}.',
    next: 'Il termine decorre da ora, e il lavoro va concluso entro il {{dueDate, date}}.',
    action: 'Apri l’incarico',
  },
  paperAwaited: {
    title: 'Attenda un nuovo documento per l’ordine {{orderId, reference}}',
    body: 'Un documento viene rifatto, quindi questo deve attendere: {{documentType, name}}.',
    next: 'Non usi il vecchio documento. Il termine riparte quando le arriva quello nuovo.',
    action: 'Apri l’incarico',
  },
  parcelReady: {
    title: 'Il pacco dell’ordine {{orderId, reference}} è pronto a partire',
    body: 'Nulla trattiene più il suo pacco.',
    next: 'Lo spedisca all’indirizzo dell’incarico, poi inserisca corriere e codice di tracciamento.',
    action: 'Apri l’incarico',
  },
  handOverComing: {
    title: 'Alcuni documenti dell’ordine {{orderId, reference}} sono in viaggio verso di lei',
    body: 'Un altro agente le ha spedito un pacco.',
    next: 'L’incarico mostra il codice di tracciamento. Ne confermi l’arrivo appena lo riceve.',
    action: 'Apri l’incarico',
  },
  handOverCorrected: {
    title: 'Nuovi dati di tracciamento per l’ordine {{orderId, reference}}',
    body: 'L’agente che le ha spedito un pacco ha corretto i dati di spedizione.',
    next: 'L’incarico mostra quelli da usare d’ora in poi.',
    action: 'Apri l’incarico',
  },
  handOverArrived: {
    title: 'Il suo pacco per l’ordine {{orderId, reference}} è arrivato',
    body: 'Il prossimo agente ha ricevuto i documenti che ha spedito.',
    next: 'Sarà pagato quando l’ordine sarà arrivato al cliente e la garanzia sarà sbloccata.',
    action: 'Apri l’incarico',
  },
  handOverDue: {
    title: 'Le sono arrivati i documenti dell’ordine {{orderId, reference}}?',
    body: 'Il pacco che le ha spedito un altro agente dovrebbe essere già arrivato.',
    next: 'Se lo ha ricevuto, ne confermi l’arrivo. Altrimenti chiami il mittente o il corriere.',
    action: 'Apri l’incarico',
  },
  handOverStalled: {
    title: 'Un passaggio dell’ordine {{orderId, reference}} non è arrivato',
    body: 'Il prossimo agente è stato sollecitato e non ha confermato il pacco con «{{documentType, name}}».',
    next: 'Contatti i due agenti e ne registri l’arrivo, se è arrivato.',
    action: 'Apri l’amministrazione',
  },
  feeToReview: {
    title: 'È proposto un diritto ufficiale per la richiesta {{requestId, id}}',
    body: 'L’agente segnala che un ufficio chiede un diritto imprevisto per «{{documentType, name}}».',
    next: 'Controlli le prove, poi lo approvi o lo respinga. Al cliente si chiede di pagare solo se approva.',
    action: 'Apri l’amministrazione',
  },
  feeApproved: {
    title: 'Il diritto ufficiale per la richiesta {{requestId, id}} è approvato',
    body: 'Abbiamo chiesto al cliente di pagare {{amountCents, cfa}}.',
    next: 'Non lo anticipi ancora: la avviseremo quando il cliente avrà pagato.',
    action: 'Apri l’incarico',
  },
  feeRejected: {
    title: 'Il diritto ufficiale per la richiesta {{requestId, id}} è respinto',
    body: 'Il nostro team non ha approvato i {{amountCents, cfa}} che ha proposto.',
    next: 'Non le sarà rimborsato. Se non può proseguire senza, lo segnali o rinunci all’incarico.',
    action: 'Apri l’incarico',
  },
  feeDeclined: {
    title: 'Il diritto ufficiale per la richiesta {{requestId, id}} non sarà pagato',
    body: 'Il cliente ha rifiutato i {{amountCents, cfa}} o non li ha pagati in tempo.',
    next: 'Non le sarà rimborsato. Se non può proseguire senza, lo segnali o rinunci all’incarico.',
    action: 'Apri l’incarico',
  },
  feePaid: {
    title: 'Il diritto ufficiale per la richiesta {{requestId, id}} è pagato',
    body: 'Teniamo {{amountCents, cfa}} in garanzia per il diritto che ha proposto.',
    next: 'Può pagare l’ufficio. Riavrà l’intero importo quando la garanzia sarà sbloccata.',
    action: 'Apri l’incarico',
  },
};
