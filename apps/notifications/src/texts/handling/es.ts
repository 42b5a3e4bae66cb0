import type { Translation } from '../formats.js';
import type { handlingEn } from './en.js';

export const handlingEs: Translation<typeof handlingEn> = {
  requestAssignedToAgent: {
    title: 'La solicitud {{requestId, id}} es suya',
    body: 'Ahora es el agente de «{{documentType, name}}».',
    next: 'El documento debe estar listo para el {{dueDate, date}}.',
    action: 'Abrir el encargo',
  },
  requestOffered: {
    title: 'Una solicitud en su zona: {{requestId, id}}',
    body: 'La solicitud de «{{documentType, name}}» espera un agente y se remunera con {{payoutCents, cfa}}.',
    next: 'Se la queda el primer agente que la acepte.',
    action: 'Abrir su panel',
  },
  requestToScreen: {
    title: 'La solicitud {{requestId, id}} necesita revisión',
    body: 'La solicitud de «{{documentType, name}}» está pagada, y los agentes no la verán hasta que se revise.',
    next: 'Revísela y ofrézcala a los agentes.',
    action: 'Abrir el panel de administración',
  },
  requestTakenFromAgent: {
    title: 'La solicitud {{requestId, id}} ya no es suya',
    body: 'Un administrador ha retirado «{{documentType, name}}» de sus encargos.',
    next: 'Deje de tramitarla. Su historial de crédito indica si se le devolvió la tarifa.',
    action: 'Abrir su panel',
  },
  requestBackInPool: {
    title: 'La solicitud {{requestId, id}} pasará a otro agente',
    body: 'Su agente ya no puede ocuparse de la solicitud de «{{documentType, name}}», así que la ofrecemos a otros.',
    next: 'Su dinero sigue en custodia. Le avisaremos en cuanto un agente la acepte.',
    action: 'Ver su solicitud',
  },
  progressNoted: {
    title: 'Novedades de la solicitud {{requestId, id}}',
    body: 'Su agente ha añadido una nota sobre «{{documentType, name}}».',
    next: 'La encontrará en el historial de su solicitud.',
    action: 'Ver su solicitud',
  },
  informationAsked: {
    title: 'Su agente necesita información para la solicitud {{requestId, id}}',
    body: 'Su agente tiene una pregunta sobre «{{documentType, name}}».',
    next: 'Responda pronto: de lo contrario, su documento puede retrasarse.',
    action: 'Responder a la pregunta',
  },
  informationGiven: {
    title: 'El cliente ha respondido en la solicitud {{requestId, id}}',
    body: 'Tiene respuesta a su pregunta sobre «{{documentType, name}}».',
    next: 'Ahora el documento debe estar listo para el {{dueDate, date}}.',
    action: 'Abrir el encargo',
  },
  reportedUnobtainable: {
    title: 'Su agente no pudo obtener el documento de la solicitud {{requestId, id}}',
    body: 'Su agente indica que no se puede obtener «{{documentType, name}}».',
    next: 'Nuestro equipo está revisando las pruebas. Si se confirma, recibirá un reembolso íntegro.',
    action: 'Ver su solicitud',
  },
  reportToReview: {
    title: 'Solicitud {{requestId, id}}: documento notificado como imposible de obtener',
    body: 'El agente indica que no se puede obtener «{{documentType, name}}».',
    next: 'Revise las pruebas y confirme o desestime el aviso.',
    action: 'Abrir el panel de administración',
  },
  reportDismissed: {
    title: 'El trámite de la solicitud {{requestId, id}} continúa',
    body: 'Nuestro equipo ha estudiado el aviso y considera que aún se puede obtener «{{documentType, name}}».',
    next: 'La solicitud sigue con su agente, y el dinero, en custodia.',
    action: 'Abrir Sanaga',
  },
  foundUnobtainable: {
    title: 'La solicitud {{requestId, id}} no se puede atender y se reembolsará',
    body: 'Lo sentimos: no se puede obtener «{{documentType, name}}».',
    next: 'Reembolsaremos {{totalCents, xaf}} a la tarjeta o al número que pagó. La página de su solicitud muestra cómo seguir.',
    action: 'Ver su solicitud',
  },
  correctionRequested: {
    title: 'El cliente pide una corrección en la solicitud {{requestId, id}}',
    body: 'El cliente ha encontrado un error en el escaneo de «{{documentType, name}}».',
    next: 'Lea su mensaje, haga corregir el documento y suba un nuevo escaneo.',
    action: 'Abrir el encargo',
  },
  shippingCorrected: {
    title: 'Nuevos datos de seguimiento de la solicitud {{requestId, id}}',
    body: 'Su agente ha corregido los datos del envío de «{{documentType, name}}».',
    next: 'Use estos a partir de ahora.',
    action: 'Ver su solicitud',
  },
  agentRated: {
    title: 'Tiene una valoración de la solicitud {{requestId, id}}',
    body: 'El cliente ha valorado su trabajo en «{{documentType, name}}».',
    next: 'Su panel muestra su valoración global.',
    action: 'Abrir su panel',
  },
  disputeToReview: {
    title: 'Hay una disputa abierta en la solicitud {{requestId, id}}',
    body: 'El dinero de «{{documentType, name}}» queda bloqueado hasta que se resuelva la disputa.',
    next: 'Escuche a ambas partes y tome una decisión.',
    action: 'Abrir el panel de administración',
  },
  disputeResolved: {
    title: 'La disputa de la solicitud {{requestId, id}} está resuelta',
    body: 'Nuestro equipo ha resuelto la disputa sobre «{{documentType, name}}».',
    next: 'La solicitud muestra la decisión y lo que supone para el dinero.',
    action: 'Ver la decisión',
  },
  disputeLost: {
    title: 'La solicitud {{requestId, id}} se cancela tras su disputa',
    body: 'Nuestro equipo ha decidido cancelar «{{documentType, name}}» y reembolsar todo al cliente.',
    next: 'Deje de trabajar en ella. Las notas de la decisión, si las hay, están en su panel.',
    action: 'Abrir su panel',
  },
  shippingRefunded: {
    title: 'Se reembolsa el envío de la solicitud {{requestId, id}}',
    body: 'No se envió ningún paquete de «{{documentType, name}}», así que se reembolsan los {{amountCents, xaf}} pagados por el envío.',
    next: 'Vuelven a la tarjeta o al número que pagó. Su solicitud muestra el reembolso total.',
    action: 'Ver su solicitud',
  },
  statusSet: {
    title: 'Nuestro equipo ha actualizado la solicitud {{requestId, id}}',
    body: 'Un administrador ha cambiado el estado de «{{documentType, name}}».',
    next: 'La solicitud muestra su situación actual.',
    action: 'Ver la solicitud',
  },
  messageReceived: {
    title: 'Nuevo mensaje en la solicitud {{requestId, id}}',
    body: 'Alguien le ha escrito sobre esta solicitud.',
    next: 'Los mensajes quedan en Sanaga, donde nuestro equipo puede verlos si surge algún problema.',
    action: 'Leer el mensaje',
  },
  claimingPaused: {
    title: 'Por ahora no puede aceptar solicitudes',
    body: 'Ha devuelto varias solicitudes en 30 días.',
    next: 'Puede terminar sus encargos. Podrá aceptar otros cuando un administrador revise las devoluciones.',
    action: 'Abrir su panel',
  },
  claimingToReview: {
    title: 'Hay que revisar las devoluciones de un agente',
    body: 'Un agente ha devuelto demasiadas solicitudes y no puede aceptar otras hasta que usted las revise.',
    next: 'Consulte sus motivos y permítale continuar o desactívelo.',
    action: 'Abrir el panel de administración',
  },
  claimingResumed: {
    title: 'Puede volver a aceptar solicitudes',
    body: 'Un administrador ha revisado sus devoluciones.',
    next: 'Su panel muestra las solicitudes disponibles.',
    action: 'Abrir su panel',
  },
};
