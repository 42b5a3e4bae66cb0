import type { en } from './en';

export const es: typeof en = {
  title: 'Pagar un pedido',
  titleFor: 'Pagar por {{name}}',
  amount: 'Importe',
  reference: 'Pedido',
  documents: 'Documentos',
  escrow:
    'No necesita cuenta. Sanaga custodia el dinero hasta la entrega, y cualquier reembolso vuelve a usted.',
  state: {
    paid: 'Ya está pagado. No queda nada por pagar.',
    closed: 'Ya no se puede pagar: se canceló o ha caducado. No envíe dinero.',
  },
  dead: {
    withdrawn: {
      title: 'Este enlace se ha retirado',
      text: 'Ya no sirve para pagar. Pida uno nuevo a quien se lo envió.',
    },
    unknown: {
      title: 'Enlace de pago no encontrado',
      text: 'Compruebe que el enlace está completo o pídalo de nuevo.',
    },
  },
  payment: {
    pending: {
      title: 'Estamos comprobando su transferencia',
      text: 'No pague de nuevo. Abra este enlace en este dispositivo para ver cuándo se confirma.',
    },
    rejected: {
      title: 'No pudimos confirmar su transferencia',
      text: 'Compruebe su referencia en el SMS de confirmación o contáctenos.',
    },
    approved: {
      title: 'Gracias: su pago ha llegado',
      text: 'No tiene que hacer nada más.',
    },
    refunded: {
      title: 'Se le devuelven {{refund}} de su pago',
      text: 'No era el importe debido cuando llegó. El reembolso se hace por el mismo medio.',
    },
  },
};
