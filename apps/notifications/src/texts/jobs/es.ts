import type { Translation } from '../formats.js';
import type { jobsEn } from './en.js';

export const jobsEs: Translation<typeof jobsEn> = {
  detailsChanged: {
    title: 'Han cambiado los datos de la solicitud {{requestId, id}}',
    body: 'Se han corregido los datos que recibió para «{{documentType, name}}».',
    next: 'Su historial muestra los valores anteriores y los nuevos. Vuelva a descargar sus papeles antes de usarlos.',
    action: 'Abrir el encargo',
  },
  townChanged: {
    title: 'La solicitud {{requestId, id}} pasa a otra ciudad',
    body: '«{{documentType, name}}» se busca ahora en otra ciudad y ya no le corresponde.',
    next: 'Se le devuelve la tarifa que haya pagado por ella, y no cuenta como una devolución.',
    action: 'Abrir su panel',
  },
  townDismissed: {
    title: 'La solicitud {{requestId, id}} se queda en su ciudad',
    body: 'No se ha confirmado la otra ciudad que indicó para «{{documentType, name}}».',
    next: 'El documento debe estar listo ahora para el {{dueDate, date}}.',
    action: 'Abrir el encargo',
  },
  addressChanged: {
    title: 'El pedido {{orderId, reference}} tiene una nueva dirección',
    body: 'Ha cambiado la dirección o el destinatario del paquete que enviará.',
    next: 'Tome la nueva dirección del encargo y deseche cualquier etiqueta que haya preparado.',
    action: 'Abrir el encargo',
  },
  paperAdded: {
    title: 'El cliente quiere ahora los originales del pedido {{orderId, reference}}',
    body: 'Ya no basta con un escaneo. También hay que enviar el original: {{documentType, name}}.',
    next: 'El encargo muestra adónde va y si su paquete está listo para salir.',
    action: 'Abrir el encargo',
  },
  expressAdded: {
    title: 'La solicitud {{requestId, id}} es ahora exprés',
    body: 'El cliente ha pagado el trámite exprés de «{{documentType, name}}».',
    next: 'El documento debe estar listo ahora para el {{dueDate, date}}.',
    action: 'Abrir el encargo',
  },
  papersArrived: {
    title: 'Ya puede empezar con el pedido {{orderId, reference}}',
    body: 'Ya tiene el documento que necesita para: {{documentType, name}}.',
    next: 'Su plazo cuenta desde ahora, y el trabajo debe estar listo para el {{dueDate, date}}.',
    action: 'Abrir el encargo',
  },
  paperAwaited: {
    title: 'Espere un nuevo documento para el pedido {{orderId, reference}}',
    body: 'Se está obteniendo de nuevo un documento, así que esto debe esperar: {{documentType, name}}.',
    next: 'No use el documento anterior. Su plazo vuelve a empezar cuando le llegue el nuevo.',
    action: 'Abrir el encargo',
  },
  parcelReady: {
    title: 'El paquete del pedido {{orderId, reference}} está listo para salir',
    body: 'Ya nada retiene su paquete.',
    next: 'Envíelo a la dirección del encargo e introduzca la mensajería y el número de seguimiento.',
    action: 'Abrir el encargo',
  },
  handOverComing: {
    title: 'Hay documentos del pedido {{orderId, reference}} de camino hacia usted',
    body: 'Otro agente le ha enviado un paquete.',
    next: 'El encargo muestra su número de seguimiento. Confirme su llegada en cuanto lo tenga.',
    action: 'Abrir el encargo',
  },
  handOverCorrected: {
    title: 'Nuevos datos de seguimiento del pedido {{orderId, reference}}',
    body: 'El agente que le envió un paquete ha corregido sus datos de envío.',
    next: 'El encargo muestra los que debe usar a partir de ahora.',
    action: 'Abrir el encargo',
  },
  handOverArrived: {
    title: 'Su paquete del pedido {{orderId, reference}} ha llegado',
    body: 'El siguiente agente tiene los documentos que usted envió.',
    next: 'Cobrará cuando el pedido haya llegado al cliente y se libere la custodia.',
    action: 'Abrir el encargo',
  },
  handOverDue: {
    title: '¿Le han llegado los documentos del pedido {{orderId, reference}}?',
    body: 'El paquete que le envió otro agente ya debería haber llegado.',
    next: 'Si lo tiene, confirme su llegada. Si no, llame al remitente o a la mensajería.',
    action: 'Abrir el encargo',
  },
  handOverStalled: {
    title: 'Un traspaso del pedido {{orderId, reference}} no ha llegado',
    body: 'Se ha avisado al siguiente agente, que no ha confirmado el paquete con «{{documentType, name}}».',
    next: 'Contacte con ambos agentes y registre su llegada si ha llegado.',
    action: 'Abrir el panel de administración',
  },
  feeToReview: {
    title: 'Se propone una tasa oficial en la solicitud {{requestId, id}}',
    body: 'El agente indica que una oficina pide una tasa imprevista por «{{documentType, name}}».',
    next: 'Revise las pruebas y apruébela o rechácela. Solo se pide el pago al cliente si la aprueba.',
    action: 'Abrir el panel de administración',
  },
  feeApproved: {
    title: 'Su tasa oficial de la solicitud {{requestId, id}} está aprobada',
    body: 'Hemos pedido al cliente que pague {{amountCents, cfa}}.',
    next: 'No la adelante todavía: le avisaremos cuando el cliente haya pagado.',
    action: 'Abrir el encargo',
  },
  feeRejected: {
    title: 'Su tasa oficial de la solicitud {{requestId, id}} se ha rechazado',
    body: 'Nuestro equipo no ha aprobado los {{amountCents, cfa}} que propuso.',
    next: 'No se le reembolsará. Si no puede seguir sin ella, notifíquelo o devuelva el encargo.',
    action: 'Abrir el encargo',
  },
  feeDeclined: {
    title: 'La tasa oficial de la solicitud {{requestId, id}} no se pagará',
    body: 'El cliente ha rechazado los {{amountCents, cfa}} o no los ha pagado a tiempo.',
    next: 'No se le reembolsará. Si no puede seguir sin ella, notifíquelo o devuelva el encargo.',
    action: 'Abrir el encargo',
  },
  feePaid: {
    title: 'La tasa oficial de la solicitud {{requestId, id}} está pagada',
    body: 'Tenemos {{amountCents, cfa}} en custodia por la tasa que propuso.',
    next: 'Puede pagar a la oficina. Recuperará la tasa entera cuando se libere la custodia.',
    action: 'Abrir el encargo',
  },
};
