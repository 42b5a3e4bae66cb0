import type { en } from './en';

export const es: typeof en = {
  available: 'Ganancias disponibles',
  reserved: 'Hay {{amount}} más reservados para retiros.',
  amount: 'Importe',
  amountRequired: 'Introduzca un importe',
  tooLarge: 'Dispone de {{amount}}',
  status: 'Estado',
  date: 'Fecha',
  payout: {
    action: 'Solicitar un retiro',
    text: 'El importe se reserva ahora y se envía al {{phone}} cuando lo apruebe un administrador.',
    confirm: 'Solicitar retiro',
    done: 'Retiro solicitado',
  },
  credit: {
    action: 'Pasar a crédito',
    text: 'El crédito paga la tarifa de cada solicitud que acepta. Después ya no se puede retirar.',
    confirm: 'Pasar ahora',
    done: 'Importe pasado a su crédito',
  },
  number: {
    title: 'Número para retiros',
    none: 'Añada el número de dinero móvil en el que recibirá sus retiros.',
    add: 'Añadir un número',
    change: 'Cambiar el número',
    field: 'Número de dinero móvil',
    warning: 'Por su seguridad, si cambia el número podrá usarlo pasadas 48 horas.',
    waits: 'Puede solicitar retiros a este número a partir del {{time}}.',
    save: 'Guardar',
    saved: 'Número para retiros guardado',
  },
  payouts: { title: 'Retiros', to: 'Destino', reference: 'Referencia o nota' },
  jobs: {
    title: 'Ganancias por solicitud',
    none: 'Lo que gana aparece aquí cuando se liberan los fondos en custodia de una solicitud.',
    request: 'Solicitud',
    commission: 'Comisión',
    allowance: 'Tasas oficiales',
    shipping: 'Envío',
    total: 'Ganado',
  },
};
