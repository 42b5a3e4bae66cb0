import type { Translation } from '../formats.js';
import type { agentsEn } from './en.js';

export const agentsEs: Translation<typeof agentsEn> = {
  applicationReceived: {
    title: 'Hemos recibido su candidatura de agente',
    body: 'Gracias por presentar su candidatura de agente.',
    next: 'La revisión tarda de 3 a 5 días hábiles. Es posible que le llamemos a usted o a sus garantes.',
    action: 'Seguir su candidatura',
  },
  applicationApproved: {
    title: 'Su candidatura de agente está aprobada',
    body: 'Ya es agente certificado.',
    next: 'Añada crédito en su panel y acepte su primera solicitud.',
    action: 'Abrir su panel',
  },
  applicationRejected: {
    title: 'No hemos podido aprobar su candidatura de agente',
    body: 'Su candidatura ha sido rechazada.',
    next: 'Puede corregirla y presentarla de nuevo. Sus respuestas se conservan.',
    action: 'Ver su candidatura',
  },
  agentDeactivated: {
    title: 'Su cuenta de agente está suspendida',
    body: 'Ya no puede aceptar solicitudes ni tramitar las que tiene asignadas.',
    next: 'Nuestro equipo se ocupará de sus solicitudes abiertas. Conserva su crédito y sus ganancias.',
    action: 'Ver su estado',
  },
  payoutsHeld: {
    title: 'Sus ganancias están retenidas',
    body: 'Nuestro equipo ha retenido sus ganancias.',
    next: 'Siguen siendo suyas, pero por ahora no puede retirarlas ni pasarlas a crédito. Su página de ganancias indica el motivo y cómo contactarnos.',
    action: 'Ver sus ganancias',
  },
  payoutHoldLifted: {
    title: 'Sus ganancias ya no están retenidas',
    body: 'Nuestro equipo ha levantado la retención de sus ganancias.',
    next: 'Puede volver a solicitar un retiro.',
    action: 'Ver sus ganancias',
  },
  agentActivated: {
    title: 'Su cuenta de agente vuelve a estar activa',
    body: 'Puede volver a aceptar y tramitar solicitudes.',
    next: 'Las solicitudes que no se asignaron a otro agente siguen siendo suyas.',
    action: 'Abrir su panel',
  },
};
