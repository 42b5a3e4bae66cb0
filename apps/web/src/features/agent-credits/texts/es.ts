import type { en } from './en';

export const es: typeof en = {
  balance: {
    credit: 'Crédito disponible',
    creditHint: 'Paga la tarifa de cada solicitud que acepta',
    earnings: 'Ganancias',
    earningsHint: 'Lo que se le debe por las solicitudes completadas',
  },
  topUp: {
    title: 'Recargar ahora',
    text: 'Su crédito aumenta en cuanto paga, sin revisión.',
    mtn_mobile_money: 'Recargar con MTN MoMo',
    orange_money: 'Recargar con Orange Money',
    confirm: 'Pagar',
  },
  numbers: {
    title: 'Números para depósitos',
    send: 'Envíe dinero móvil a uno de estos números.',
    keep: 'Guarde el SMS de confirmación: contiene la referencia de la transacción.',
    report: 'Rellene el aviso de depósito. Suele aprobarse en 24 horas.',
  },
  form: {
    title: 'Aviso de depósito',
    amount: 'Importe',
    tooSmall: 'El depósito mínimo es de {{amount}} CFA',
    tooLarge: 'El depósito máximo es de {{amount}} CFA',
    screenshot: 'Captura de pantalla (opcional)',
    skipScreenshot: 'Continuar sin ella',
    submit: 'Enviar aviso de depósito',
    submitted: 'Aviso de depósito enviado',
    submittedText: 'Un administrador revisará su aviso de depósito.',
    failed: 'No se pudo enviar el aviso de depósito. Inténtelo de nuevo.',
  },
  transactions: {
    title: 'Movimientos de crédito',
    none: 'Su crédito aún no tiene movimientos.',
    kind: 'Movimiento',
    request: 'Solicitud',
    balanceAfter: 'Saldo resultante',
  },
  history: {
    title: 'Historial de depósitos',
    none: 'Aún no ha hecho ningún depósito.',
    amount: 'Importe',
    stated: 'Usted declaró {{amount}}',
    status: 'Estado',
    provider: 'Proveedor',
    reference: 'Referencia',
    date: 'Fecha',
    notes: 'Notas de administración',
  },
};
