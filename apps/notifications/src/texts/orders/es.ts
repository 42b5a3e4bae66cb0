import type { Translation } from '../formats.js';
import type { ordersEn } from './en.js';

export const ordersEs: Translation<typeof ordersEn> = {
  townReported: {
    title: 'Confirme la ciudad de la solicitud {{requestId, id}}',
    body: 'Su agente indica que la inscripción de «{{documentType, name}}» está en otra ciudad.',
    next: 'Si está de acuerdo, la solicitud pasa a un agente de allí, sin coste para usted. Queda a la espera de su respuesta.',
    action: 'Revisar la ciudad',
  },
  changedByStaff: {
    title: 'Nuestro equipo ha modificado la solicitud {{requestId, id}}',
    body: 'Hemos hecho un cambio en «{{documentType, name}}».',
    next: 'Su historial muestra qué ha cambiado. Escríbanos allí si hay algún error.',
    action: 'Ver su solicitud',
  },
  deliveryChangedByStaff: {
    title: 'Nuestro equipo ha modificado la entrega del pedido {{orderId, reference}}',
    body: 'Hemos cambiado adónde o cómo se envían sus documentos.',
    next: 'Revise la dirección de su pedido antes de que salga el paquete.',
    action: 'Ver su pedido',
  },
  letterToSign: {
    title: 'Firme una nueva carta para la solicitud {{requestId, id}}',
    body: 'Los datos de «{{documentType, name}}» han cambiado, y la autorización que firmó lleva los anteriores.',
    next: 'Revise el cambio y, después, descargue la nueva carta, fírmela y súbala.',
    action: 'Obtener la nueva carta',
  },
  followUpRefunded: {
    title: 'Se reembolsará una parte del pedido {{orderId, reference}}',
    body: 'El documento ya ha salido para su entrega, así que esto ya no se puede hacer: {{documentType, name}}.',
    next: 'Reembolsaremos {{totalCents, xaf}} a la tarjeta o al número que pagó.',
    action: 'Ver su pedido',
  },
  priceReduced: {
    title: 'El pedido {{orderId, reference}} ahora cuesta menos',
    body: 'Cuesta {{amountCents, xaf}} menos de lo que se pagó.',
    next: 'Reembolsaremos la diferencia a la tarjeta o al número que pagó.',
    action: 'Ver su pedido',
  },
  supplementDue: {
    title: 'Hay un suplemento pendiente en el pedido {{orderId, reference}}',
    body: 'Hay que pagar {{amountCents, xaf}} por {{purpose}}.',
    next: 'Páguelo o recházelo antes del {{at, time}} (hora de Camerún). Nada cambia hasta que se pague.',
    action: 'Ver su pedido',
  },
  supplementPaid: {
    title: 'El suplemento del pedido {{orderId, reference}} está pagado',
    body: 'Tenemos {{amountCents, xaf}} en custodia por {{purpose}}.',
    next: 'Su pedido ya lo incluye.',
    action: 'Ver su pedido',
  },
  supplementLapsed: {
    title: 'El suplemento del pedido {{orderId, reference}} ha caducado',
    body: 'El importe de {{amountCents, xaf}} por {{purpose}} no se pagó a tiempo.',
    next: 'No debe nada, y su pedido sigue como estaba.',
    action: 'Ver su pedido',
  },
};
