import type { en } from './en';

export const es: typeof en = {
  reference: 'Solicitud n.º {{id}}',
  back: 'Volver a las solicitudes',
  loadFailed: 'No se pudieron cargar los detalles de la solicitud',
  notFound: 'Solicitud no encontrada',
  notFoundText: 'Solicitud no encontrada. Compruebe la URL e inténtelo de nuevo.',
  toDashboard: 'Ir al panel',
  now: {
    working: 'Su solicitud está en trámite. Recibirá un correo cuando esté lista.',
    certified: 'Su documento está certificado. El agente enviará ahora el original.',
    frozen:
      'El pago con tarjeta se ha impugnado ante su banco. La solicitud queda bloqueada hasta que este decida.',
    disputed:
      'Hay una disputa abierta. Su dinero queda bloqueado en custodia hasta que nuestro equipo la resuelva.',
    overdue:
      'Su documento estaba previsto para el {{date}} y lleva retraso. Nuestro equipo está avisado. Su dinero sigue en custodia.',
    reported:
      'El agente indica que este documento no se puede obtener. Si nuestro equipo lo confirma, recibirá un reembolso íntegro.',
  },
  scan: {
    title: 'Revise el escaneo antes del envío',
    text: 'Lea cada nombre, fecha y número de la copia digital. El original se envía cuando usted la apruebe.',
    approve: 'Aprobar el escaneo',
    approved: 'Escaneo aprobado',
  },
  receipt: {
    title: '¿Ha llegado el original?',
    text: 'Confirme solo cuando tenga el documento y lo haya revisado.',
    confirm: 'Confirmar recepción',
    effect:
      'Se liberarán los {{amount}} en custodia y se pagará al agente. Después ya no podrá abrir una disputa.',
    yes: 'Sí, lo tengo',
    no: 'Aún no',
    confirmed: 'Recepción confirmada',
  },
  copies: 'Copias digitales',
  preview: 'Vista previa',
  summary: {
    title: 'Resumen',
    status: 'Estado',
    submitted: 'Presentada',
    processingTime: 'Plazo de tramitación',
    hours_one: '{{count}} hora',
    hours_other: '{{count}} horas',
    completed: 'Completada',
    agentCode: 'Código de agente',
  },
  money: {
    title: 'Su dinero',
    document: 'Documento',
    express: 'Exprés',
    shipping: 'Envío',
    total: 'Total',
    refund: 'Reembolso',
    unpaid: 'No hay nada en custodia para esta solicitud.',
    held: 'Sanaga custodia su pago. El agente solo cobra tras la entrega.',
    released: 'Su pago en custodia se ha liberado a favor del agente.',
    refunds: {
      granted: 'Se le ha concedido un reembolso de {{amount}}.',
      owed: 'Le debemos {{amount}}. Se le devolverá por el mismo medio.',
      sent: 'Le hemos reembolsado {{amount}} por el mismo medio.',
      charged_back: 'Su banco le ha devuelto este dinero.',
    },
    restReleased: 'El resto se ha liberado de la custodia a favor del agente.',
  },
  cancel: {
    action: 'Cancelar solicitud',
    title: '¿Cancelar esta solicitud?',
    refund: 'Si cancela ahora, se le reembolsan {{amount}} íntegramente.',
    noRefund: 'Cancelar ahora no cuesta nada. Si hay un pago en camino, se reembolsará.',
    keep: 'Mantenerla',
    done: 'Solicitud cancelada',
  },
  openDispute: 'Abrir una disputa',
  messages: 'Mensajes',
  deadlines: {
    unpaid_expiry: 'Si no se paga antes del {{date}}, esta solicitud se cancela.',
    pool_expiry:
      'Si ningún agente la acepta antes del {{date}}, se cancela y se reembolsa íntegramente.',
    scan_check_end: 'Si no responde antes del {{date}}, el original se envía tal cual.',
    release:
      'El {{date}} su pago pasa automáticamente al agente, salvo que antes abra una disputa.',
  },
  answer: {
    needed: 'Su agente necesita información',
    waiting: 'Fecha límite para responder: {{date}}.',
    title: 'Responder al agente',
    words: 'Su respuesta',
    files: 'Archivos (opcional)',
    send: 'Enviar respuesta',
    sent: 'Respuesta enviada',
  },
  correction: {
    title: 'Pedir una corrección',
    text: 'La solicitud vuelve al agente. No se envía nada hasta que usted tenga un nuevo escaneo que revisar.',
    words: '¿Qué está mal en el escaneo?',
    files: 'Archivos (opcional)',
    send: 'Enviar al agente',
    sent: 'Corrección solicitada',
  },
  rating: {
    title: '¿Qué tal lo hizo su agente?',
    stars: 'Su valoración',
    starsMissing: 'Elija de 1 a 5 estrellas',
    comment: 'Comentario (opcional)',
    send: 'Enviar valoración',
    sent: 'Gracias por su valoración',
  },
};
