import type { Translation } from '../formats.js';
import type { moneyEn } from './en.js';

export const moneyEs: Translation<typeof moneyEn> = {
  paymentReported: {
    title: 'Estamos comprobando su transferencia para el pedido {{requestId, reference}}',
    body: 'Ha notificado una transferencia de {{amountCents, xaf}}.',
    next: 'Nuestro equipo la cotejará con el extracto del proveedor y le comunicará el resultado. No vuelva a pagar.',
    action: 'Ver su pedido',
  },
  paymentRejected: {
    title: 'No pudimos confirmar su transferencia para el pedido {{requestId, reference}}',
    body: 'Su transferencia de {{amountCents, xaf}} no se ha aceptado.',
    next: 'Compare la referencia con el mensaje de su proveedor. Si envió el dinero, notifique de nuevo la transferencia en la página del pedido. Si ya no hace falta, se reembolsa.',
    action: 'Ver su pedido',
  },
  paymentShort: {
    title: 'Su transferencia para el pedido {{requestId, reference}} fue insuficiente',
    body: 'Recibimos {{refundCents, xaf}} en lugar de {{amountCents, xaf}}, lo que no basta.',
    next: 'Le reembolsaremos lo que envió. Si el importe sigue pendiente, páguelo completo en una sola transferencia.',
    action: 'Ver su pedido',
  },
  paymentInExcess: {
    title: 'Ha enviado de más para el pedido {{requestId, reference}}',
    body: 'Su transferencia superó el total en {{refundCents, xaf}}.',
    next: 'Le reembolsaremos la diferencia por el mismo medio de pago.',
    action: 'Ver su pedido',
  },
  paymentNotNeeded: {
    title: 'Su pago del pedido {{requestId, reference}} se reembolsará',
    body: 'Su pago nos llegó cuando ya no hacía falta.',
    next: 'Le reembolsaremos {{refundCents, xaf}} por el mismo medio de pago.',
    action: 'Ver su pedido',
  },
  discrepancyFound: {
    title: 'Hay un pago que revisar',
    body: 'Puede que las cuentas y un proveedor no coincidan en un pago de {{amountCents, xaf}}.',
    next: 'Compruébelo con el proveedor, regularícelo y cierre el caso.',
    action: 'Abrir las discrepancias',
  },
  depositApproved: {
    title: 'Su depósito de {{amountCents, cfa}} está aprobado',
    body: 'Hemos añadido {{amountCents, cfa}} a su crédito.',
    next: 'Ya puede usarlo para aceptar solicitudes.',
    action: 'Abrir su panel',
  },
  depositRejected: {
    title: 'No pudimos confirmar su depósito de {{amountCents, cfa}}',
    body: 'Su depósito no se ha aceptado y su crédito no ha cambiado.',
    next: 'Compare la referencia con el mensaje de su proveedor y notifique de nuevo el depósito.',
    action: 'Abrir su panel',
  },
  refundSent: {
    title: 'Su reembolso del pedido {{requestId, reference}} se ha enviado',
    body: 'Le hemos devuelto {{amountCents, xaf}} por el mismo medio de pago.',
    next: 'El dinero móvil suele llegar al instante. Un reembolso a una tarjeta puede tardar diez días en aparecer.',
    action: 'Ver su pedido',
  },
  refundDelayed: {
    title: 'Su reembolso del pedido {{requestId, reference}} se retrasa',
    body: 'El proveedor no pudo devolverle {{amountCents, xaf}}.',
    next: 'Nuestro equipo lo enviará manualmente y quizá le escriba para preguntarle adónde.',
    action: 'Ver su pedido',
  },
  requestFrozen: {
    title: 'La solicitud {{requestId, id}} está bloqueada',
    body: 'El pago con tarjeta de esta solicitud se ha impugnado ante el banco.',
    next: 'Hasta que el banco decida, la solicitud no se puede cancelar, devolver ni liquidar. Si el pago se revierte, la solicitud termina.',
    action: 'Ver la solicitud',
  },
  chargebackToAnswer: {
    title: 'Hay un contracargo en el pago de la solicitud {{requestId, id}}',
    body: 'El titular de la tarjeta ha impugnado {{totalCents, xaf}} ante su banco y la solicitud está bloqueada.',
    next: 'Responda a la impugnación en el panel de Stripe antes de que venza el plazo.',
    action: 'Ver la solicitud',
  },
  requestUnfrozen: {
    title: 'La solicitud {{requestId, id}} ya no está bloqueada',
    body: 'El banco ha confirmado el pago con tarjeta.',
    next: 'La solicitud continúa donde se detuvo.',
    action: 'Ver la solicitud',
  },
  requestChargedBack: {
    title: 'La solicitud {{requestId, id}} se ha cancelado',
    body: 'El pago de esta solicitud se ha devuelto a quien lo hizo.',
    next: 'Lo ya devuelto no se reembolsa de nuevo. Para obtener el documento, haga una nueva solicitud.',
    action: 'Ver su solicitud',
  },
  payoutSent: {
    title: 'Su retiro de {{amountCents, cfa}} se ha enviado',
    body: 'Hemos enviado {{amountCents, cfa}} a su número de dinero móvil.',
    next: 'Si no llega, contacte con el servicio de ayuda e indique la referencia de la transacción.',
    action: 'Ver sus ganancias',
  },
  payoutRejected: {
    title: 'Su retiro de {{amountCents, cfa}} se ha rechazado',
    body: 'Los {{amountCents, cfa}} han vuelto a sus ganancias.',
    next: 'Compruebe su número para retiros y solicítelo de nuevo.',
    action: 'Ver sus ganancias',
  },
  payoutNumberChanged: {
    title: 'Su número para retiros ha cambiado',
    body: 'Los retiros podrán ir al nuevo número a partir del {{usableFrom, time}}, hora de Duala.',
    next: 'Si no fue usted, cambie su contraseña y contacte de inmediato con el servicio de ayuda.',
    action: 'Ver sus ganancias',
  },
  creditRaised: {
    title: 'Su crédito se ha ajustado',
    body: 'Nuestro equipo ha añadido {{amountCents, cfa}} a su crédito.',
    next: 'Si no lo esperaba, contacte con el servicio de ayuda.',
    action: 'Abrir su panel',
  },
  creditLowered: {
    title: 'Su crédito se ha ajustado',
    body: 'Nuestro equipo ha descontado {{amountCents, cfa}} de su crédito.',
    next: 'Si no lo esperaba, contacte con el servicio de ayuda.',
    action: 'Abrir su panel',
  },
  earningsRaised: {
    title: 'Sus ganancias se han ajustado',
    body: 'Nuestro equipo ha añadido {{amountCents, cfa}} a sus ganancias.',
    next: 'Si no lo esperaba, contacte con el servicio de ayuda.',
    action: 'Ver sus ganancias',
  },
  earningsLowered: {
    title: 'Sus ganancias se han ajustado',
    body: 'Nuestro equipo ha descontado {{amountCents, cfa}} de sus ganancias.',
    next: 'Si no lo esperaba, contacte con el servicio de ayuda.',
    action: 'Ver sus ganancias',
  },
  refundedAtProvider: {
    title: 'La solicitud {{requestId, id}} se reembolsó en el proveedor',
    body: 'El proveedor devolvió {{amountCents, xaf}} al cliente sin un reembolso en nuestras cuentas. El importe ya está contabilizado.',
    next: 'Un reembolso total cancela una solicitud sin liquidar. En otro caso, la plataforma asume el importe, salvo que la solicitud se reembolse más tarde.',
    action: 'Abrir la contabilidad',
  },
  booksUnbalanced: {
    title: 'Las cuentas no cuadran',
    body: 'La comprobación del {{checkedAt, time}}, hora de Duala, encontró importes que no coinciden.',
    next: 'Lea sus resultados antes de enviar cualquier reembolso o retiro. Recibirá un recordatorio diario hasta que las cuentas cuadren.',
    action: 'Abrir la contabilidad',
  },
};
