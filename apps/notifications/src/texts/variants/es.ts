import type { Translation } from '../formats.js';
import type { variantsEn } from './en.js';

export const variantsEs: Translation<typeof variantsEn> = {
  order: {
    requestSubmitted: {
      title: 'Hemos recibido su pedido {{orderId, reference}}',
      body: 'Su pedido está guardado: {{documentType, name}}. El total es de {{totalCents, xaf}}.',
      next: 'Páguelo para que los agentes puedan empezar. Su dinero queda en custodia hasta la entrega.',
      action: 'Pagar su pedido',
    },
    requestPaid: {
      title: 'Pago confirmado para el pedido {{orderId, reference}}',
      body: 'Tenemos {{totalCents, xaf}} en custodia por: {{documentType, name}}.',
      next: 'Le avisaremos a medida que agentes verificados acepten el trabajo.',
      action: 'Ver su pedido',
    },
    requestAssigned: {
      title: 'Un agente se ocupa del pedido {{orderId, reference}}',
      body: 'Un agente verificado se encarga ahora de: {{documentType, name}}.',
      next: 'Este trabajo debería estar listo para el {{dueDate, date}}.',
      action: 'Ver su pedido',
    },
    requestBackInPool: {
      title: 'Un encargo del pedido {{orderId, reference}} pasa a otro agente',
      body: 'Su agente ya no puede ocuparse de esto, así que lo ofrecemos a otros: {{documentType, name}}.',
      action: 'Ver su pedido',
    },
    requestCertified: { next: 'Su pedido muestra lo que sigue.' },
    scanToCheck: {
      next: 'Revise los nombres y las fechas, y apruebe el escaneo o pida una corrección.',
    },
    scanCheckEnded: {
      title: 'Ha terminado la revisión de la solicitud {{requestId, id}}',
      next: 'Su pedido muestra lo que sigue.',
    },
    requestShipped: {
      title: 'El pedido {{orderId, reference}} se ha enviado',
      body: 'Un paquete va de camino a su dirección de entrega, con: {{documentType, name}}.',
      action: 'Ver su pedido',
    },
    shippingCorrected: {
      title: 'Nuevos datos de seguimiento del pedido {{orderId, reference}}',
      action: 'Ver su pedido',
    },
    requestDelivered: {
      title: 'El pedido {{orderId, reference}} se ha entregado',
      body: 'El paquete consta como entregado, con: {{documentType, name}}.',
    },
    receiptConfirmed: {
      title: 'Ha confirmado la recepción del pedido {{orderId, reference}}',
      body: 'Se ha liberado la custodia de: {{documentType, name}}.',
      next: 'Los escaneos siguen en la página de su pedido. Gracias por su confianza.',
      action: 'Ver su pedido',
    },
    escrowReleased: {
      title: 'Se ha liberado la custodia del pedido {{orderId, reference}}',
      body: 'No se notificó ningún problema, así que se libera la custodia de: {{documentType, name}}.',
      next: 'Los escaneos siguen en la página de su pedido. Gracias por su confianza.',
      action: 'Ver su pedido',
    },
    requestCancelled: {
      title: 'Una cancelación en el pedido {{orderId, reference}}',
      body: 'Cancelado: {{documentType, name}}.',
      next: 'No debe nada por lo cancelado. Su pedido muestra si queda algo por pagar.',
      action: 'Ver su pedido',
    },
    requestCancelledWithRefund: {
      title: 'Se reembolsará una cancelación del pedido {{orderId, reference}}',
      body: 'Cancelado: {{documentType, name}}.',
      action: 'Ver su pedido',
    },
    latePaymentRefunded: {
      title: 'Se reembolsará un pago del pedido {{orderId, reference}}',
      body: 'Nos llegó después del cierre del pedido.',
      action: 'Ver su pedido',
    },
    unpaidExpiryNear: {
      title: 'El pedido {{orderId, reference}} sigue sin pagar',
      body: 'Su pedido se cancelará el {{at, time}} (hora de Camerún) si no se paga: {{documentType, name}}.',
      action: 'Pagar su pedido',
    },
    expiredUnpaid: {
      title: 'El pedido {{orderId, reference}} ha caducado',
      body: 'Su pedido no se pagó a tiempo y se ha cancelado: {{documentType, name}}.',
      action: 'Ver su pedido',
    },
    poolExpiryNear: {
      title: 'Un encargo del pedido {{orderId, reference}} sigue sin agente',
      next: 'En ese caso se reembolsa lo pagado por él, y el resto del pedido sigue adelante.',
      action: 'Ver los detalles',
    },
    expiredUnclaimed: {
      title: 'Ningún agente aceptó un encargo del pedido {{orderId, reference}}: se reembolsará',
      body: 'Lo sentimos: no había ningún agente disponible, así que se cancela: {{documentType, name}}.',
      action: 'Ver su pedido',
    },
    releaseNear: {
      title: '¿Ha recibido el pedido {{orderId, reference}}?',
      body: 'El {{at, time}} (hora de Camerún) se libera la custodia de: {{documentType, name}}.',
      action: 'Ver su pedido',
    },
    deliveryDue: {
      title: '¿Ha llegado el paquete del pedido {{orderId, reference}}?',
      body: 'El paquete ya debería haber llegado.',
      action: 'Ver su pedido',
    },
    overdue: {
      title: 'El pedido {{orderId, reference}} lleva retraso',
      body: 'Previsto para el {{dueDate, date}} y aún no está listo: {{documentType, name}}.',
      next: 'Nuestro equipo está avisado y su dinero sigue en custodia.',
      action: 'Ver su pedido',
    },
    requestDisputed: {
      title: 'Hay una disputa abierta en el pedido {{orderId, reference}}',
      action: 'Ver los detalles',
    },
    requestFrozen: {
      title: 'El pedido {{orderId, reference}} está congelado',
      body: 'El pago con tarjeta de este pedido se ha impugnado ante el banco.',
      next: 'Hasta que el banco decida, no se puede cancelar, devolver ni liquidar nada. Si se retira el pago, el pedido termina.',
      action: 'Ver los detalles',
    },
    requestUnfrozen: {
      title: 'El pedido {{orderId, reference}} ya no está congelado',
      next: 'El pedido sigue desde donde se detuvo.',
      action: 'Ver los detalles',
    },
    requestChargedBack: {
      title: 'El pedido {{orderId, reference}} se ha cancelado',
      body: 'El pago se ha devuelto a quien lo hizo, así que se cancela: {{documentType, name}}.',
      action: 'Ver su pedido',
    },
    requestOffered: {
      title: 'Un encargo en su zona: pedido {{orderId, reference}}',
      body: 'Un encargo espera agente y paga {{payoutCents, cfa}}: {{documentType, name}}.',
    },
    requestAssignedToAgent: {
      title: 'Tiene trabajo nuevo en el pedido {{orderId, reference}}',
      body: 'Ahora es el agente de: {{documentType, name}}.',
      next: 'El encargo muestra cada plazo y adónde van los documentos.',
    },
    requestTakenFromAgent: { title: 'Su encargo del pedido {{orderId, reference}} ya no es suyo' },
    requestCancelledForAgent: {
      title: 'Una cancelación en su encargo del pedido {{orderId, reference}}',
      body: 'Cancelado: {{documentType, name}}.',
      next: 'Deje de trabajar en lo cancelado. Su panel muestra lo que queda del encargo.',
    },
    overdueForAgent: {
      title: 'Su encargo del pedido {{orderId, reference}} está atrasado',
      body: 'Previsto para el {{dueDate, date}} y aún no está listo: {{documentType, name}}.',
    },
    shippingDue: {
      title: 'Envíe el paquete del pedido {{orderId, reference}}',
      body: 'Su paquete está listo y ya debería haber salido.',
    },
    deliveryDueForAgent: {
      title: '¿Ha llegado el paquete del pedido {{orderId, reference}}?',
      body: 'El paquete ya debería haber llegado.',
    },
    earningsReleased: {
      title: 'Ha ganado {{payoutCents, cfa}} por el pedido {{orderId, reference}}',
    },
  },
  digital: {
    scanToCheck: {
      body: 'El documento «{{documentType, name}}» está certificado, y usted pidió revisar su escaneo.',
      next: 'Revise los nombres y las fechas, y apruebe el escaneo o pida una corrección.',
    },
    scanCheckEndNear: {
      body: 'El escaneo de «{{documentType, name}}» se dará por aprobado el {{at, time}} (hora de Camerún).',
    },
    requestDelivered: {
      title: 'Su escaneo está entregado: pedido {{orderId, reference}}',
      body: 'El escaneo es su entrega y no se envía ningún papel. Ya puede descargar: {{documentType, name}}.',
      next: 'Revíselo y confirme la recepción para que su agente cobre. Hasta entonces aún puede pedir el original o abrir una disputa.',
      action: 'Descargar el escaneo',
    },
    releaseNear: {
      next: 'Si algún escaneo tiene un problema, o si también quiere el original, díganoslo antes.',
    },
  },
  link: {
    paymentReported: {
      title: 'Estamos comprobando una transferencia para el pedido {{orderId, reference}}',
      body: 'Alguien ha notificado una transferencia de {{amountCents, xaf}} con su enlace de pago.',
    },
    paymentRejected: {
      title: 'No pudimos confirmar una transferencia para el pedido {{orderId, reference}}',
      body: 'No se ha aceptado la transferencia de {{amountCents, xaf}} notificada con su enlace de pago.',
      next: 'Pida a quien pagó que revise la referencia y que la notifique de nuevo si envió el dinero.',
    },
    paymentShort: {
      title: 'Un pago del pedido {{orderId, reference}} vuelve a quien lo hizo',
      next: 'Reembolsaremos {{refundCents, xaf}} a quien pagó. Su pedido muestra si queda algo por pagar.',
    },
    paymentInExcess: {
      title: 'Se ha pagado de más por el pedido {{orderId, reference}}',
      body: 'Una transferencia con su enlace de pago superó el total en {{refundCents, xaf}}.',
      next: 'Reembolsaremos {{refundCents, xaf}} a quien pagó. Su pedido muestra si queda algo por pagar.',
    },
    paymentNotNeeded: {
      title: 'Un pago del pedido {{orderId, reference}} vuelve a quien lo hizo',
      body: 'Un pago con su enlace nos llegó cuando ya no hacía falta.',
      next: 'Reembolsaremos {{refundCents, xaf}} a quien pagó. Su pedido muestra si queda algo por pagar.',
    },
    refundSent: {
      title: 'Se ha enviado un reembolso del pedido {{orderId, reference}}',
      body: 'Hemos devuelto {{amountCents, xaf}} a quien pagó con su enlace.',
    },
    refundDelayed: {
      title: 'Un reembolso del pedido {{orderId, reference}} se retrasa',
      body: 'El proveedor no pudo devolver {{amountCents, xaf}} a quien pagó con su enlace.',
    },
  },
};
