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
    certifiedInOrder: 'Este documento está certificado. Sigue con el resto de su pedido.',
    handedOver:
      'Este documento está certificado y se envió al siguiente agente de su pedido. Aún no ha salido hacia usted.',
    awaitsPaper: 'Este trámite empieza cuando su documento está certificado y llega al agente.',
  },
  scan: {
    title: 'Revise el escaneo antes del envío',
    text: 'Lea cada nombre, fecha y número de la copia digital.',
    approve: 'Aprobar el escaneo',
    approved: 'Escaneo aprobado',
    titleAlone: 'Revise el escaneo',
    holdsPaper: 'El original espera su aprobación.',
  },
  receipt: {
    confirm: 'Confirmar recepción',
    effect:
      'Se liberarán los {{amount}} en custodia y se pagará el trabajo. Después ya no podrá abrir una disputa.',
    yes: 'Sí, lo tengo',
    no: 'Aún no',
    confirmed: 'Recepción confirmada',
    paper: {
      title_one: '¿Ha llegado el original?',
      title_other: '¿Ha llegado el paquete?',
      text: 'Confirme solo cuando lo tenga todo y lo haya revisado.',
    },
    scan: {
      title_one: '¿Está bien el escaneo?',
      title_other: '¿Están bien los escaneos?',
      text: 'Descargue y revise todo primero. Tras confirmar, ya no se pueden pedir los originales.',
    },
    tracking: 'Número de seguimiento: {{number}}',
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
    order: 'Pedido',
  },
  money: {
    title: 'Su dinero',
    refund: 'Reembolso',
    unpaid: 'No hay nada en custodia para este pedido.',
    held: 'Sanaga custodia su pago. Ningún agente cobra antes de la entrega.',
    released: 'Su pago en custodia se ha liberado.',
    refunds: {
      granted: 'Se le ha concedido un reembolso de {{amount}}.',
      owed: 'Le debemos {{amount}}. Se le devolverá por el mismo medio.',
      sent: 'Le hemos reembolsado {{amount}} por el mismo medio.',
      charged_back: 'Su banco le ha devuelto este dinero.',
    },
    restReleased: 'El resto se ha liberado de la custodia.',
    refundToPayer: 'Se reembolsan {{amount}} a quien pagó.',
    paidOn: 'Pagado el {{date}} ({{way}})',
    byLink: 'por enlace',
    stillHeld: 'Aún en custodia',
  },
  cancel: {
    refund:
      'Si cancela ahora, se reembolsan {{amount}} íntegramente. El reembolso va a quien pagó.',
    noRefund: 'Cancelar ahora no cuesta nada. Si hay un pago en camino, se reembolsará.',
    request: {
      action: 'Cancelar solicitud',
      title: '¿Cancelar esta solicitud?',
      keep: 'Mantenerla',
      done: 'Solicitud cancelada',
    },
    order: {
      action: 'Cancelar pedido',
      title: '¿Cancelar todo el pedido?',
      keep: 'Mantenerlo',
      done: 'Pedido cancelado',
    },
    partRefund:
      'Al cancelar se reembolsan sus {{amount}} y todo trámite o paquete que solo ella necesite. El resto del pedido sigue. El reembolso va a quien pagó.',
    partUnpaid:
      'Al cancelar se resta del total del pedido, con sus trámites. El resto se mantiene.',
  },
  openDispute: 'Abrir una disputa',
  messages: 'Mensajes',
  deadlines: {
    unpaid_expiry: 'Si no se paga antes del {{date}}, este pedido se cancela.',
    pool_expiry:
      'Lo que ningún agente acepte antes del {{date}} se cancela y se reembolsa íntegramente.',
    scan_check_end: 'Si no responde antes del {{date}}, el escaneo se da por aprobado.',
    release: 'El {{date}} su pago se libera automáticamente, salvo que antes abra una disputa.',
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
  price: {
    title: 'Su precio',
    text: 'El envío, los pagos y el recibo están en la página del pedido.',
  },
  changes: '¿Necesita un cambio?',
  express: {
    add: 'Añadir exprés',
    terms_one: 'El exprés cuesta {{amount}} más y reduce el plazo a {{count}} día.',
    terms_other: 'El exprés cuesta {{amount}} más y reduce el plazo a {{count}} días.',
  },
  town: {
    title: 'El agente indica que el registro está en {{town}}',
    text: 'Si está de acuerdo, la solicitud pasa a un agente de {{town}}, sin coste adicional.',
    move: 'Trasladar la solicitud',
    keep: 'Mantener {{town}}',
    moved: 'La solicitud se ha trasladado',
    kept: 'La ciudad no cambia',
  },
  wayOn: {
    text: 'Hay otra vía: «{{name}}». Sus respuestas ya están rellenadas.',
    order: 'Pedirlo en su lugar',
  },
  dispute: {
    effect:
      'Solo queda bloqueado el dinero de lo que marque, hasta que nuestro equipo oiga a ambas partes y decida.',
    which: '¿Qué documentos?',
    whichMissing: 'Elija al menos uno',
  },
  supplement: {
    proposed:
      'Su agente pide una tasa oficial imprevista de {{amount}}. Nuestro equipo la revisa primero: aún no hay nada que pagar.',
    kinds: {
      address: 'Suplemento por la nueva dirección',
      paper: 'Suplemento por el envío de los originales',
      second_parcel: 'Suplemento por otro paquete',
      express: 'Suplemento por el exprés',
      official_fee: 'Una tasa oficial imprevista',
    },
    effects: {
      address:
        'La dirección cambia cuando se paga esto. Hasta que pague o lo rechace, el paquete espera.',
      paper: 'Los originales solo se envían a esta dirección si se paga esto.',
      second_parcel:
        'Cuando se paga esto, los documentos más avanzados siguen sin esperar. El resto va en otro paquete.',
      express: 'El exprés empieza cuando se paga el suplemento.',
      official_fee:
        'Nuestro equipo ha aprobado esta tasa. Va íntegra al agente, que paga a la oficina.',
    },
    lapses: 'Si no se paga antes del {{date}}, caduca y el pedido sigue como antes.',
    pay: 'Pagar {{amount}}',
    decline: 'Rechazar',
    declineTitle: '¿Rechazar este suplemento?',
    declineText: 'El pedido sigue como antes. Si hay un pago en camino, se reembolsará.',
    declined: 'Suplemento rechazado',
  },
  order: {
    title: 'Pedido {{reference}}',
    placed_one: '{{count}} documento, pedido el {{date}}',
    placed_other: '{{count}} documentos, pedidos el {{date}}',
    notFound: 'Pedido no encontrado',
    notFoundText: 'Compruebe la dirección y que ha iniciado sesión con la cuenta que lo hizo.',
    partOf: 'Esto forma parte del pedido {{reference}}.',
    open: 'Abrir el pedido',
    again: 'Volver a pedir',
    yourTurn: 'Le toca: {{task}}',
    moreTasks_one: 'Abajo le espera {{count}} cosa más.',
    moreTasks_other: 'Abajo le esperan {{count}} cosas más.',
    nothingToDo: 'Nada que hacer por ahora',
    paying: 'Hay un pago en curso',
    trouble: 'Algo se ha detenido. La lista de documentos indica qué.',
    expected: 'Debería llegarle antes del {{date}}.',
    next: {
      unpaid: 'Los agentes ven su pedido cuando se confirma el pago.',
      finding_agents: 'Su pedido está pagado. Ahora lo asume un agente verificado en cada ciudad.',
      in_progress: 'Su pedido está en trámite.',
      shipped: 'Su pedido está en camino. Confirme la recepción cuando lo tenga.',
      delivered: 'Su pedido se ha entregado. Revíselo antes de confirmar.',
    },
    ended: {
      completed: 'Este pedido ha concluido',
      cancelled: 'Este pedido terminó sin entrega',
    },
    lost_one: '{{count}} documento no llegará. La lista de abajo dice por qué.',
    lost_other: '{{count}} documentos no llegarán. La lista de abajo dice por qué.',
  },
  documents: {
    title: 'Sus documentos',
    due: 'previsto el {{date}}',
    issued: 'expedido el {{date}}',
  },
  delivery: {
    title: 'Entrega',
    scanOnly: 'Solo pidió escaneos, así que no se le envía ningún original.',
    shipReady: 'Enviar lo que está listo',
    shipReadyText:
      'Los documentos más avanzados pueden seguir sin el resto, que necesitará su propio paquete. A continuación verá el precio y aún podrá rechazarlo.',
    seePrice: 'Ver el precio',
  },
  parcel: {
    hand_over: 'Entre agentes: de {{from}} a {{to}}',
    delivery: 'Su paquete, desde {{from}}',
    status: {
      waiting: 'Aún no enviado',
      ready: 'Listo para enviar',
      sent: 'En camino',
      arrived: 'Ha llegado',
    },
    sentOn: 'Enviado el {{date}}',
    heldBack: 'Espera a que pague o rechace el suplemento por la nueva dirección.',
  },
};
