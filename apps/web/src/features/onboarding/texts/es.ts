import type { en } from './en';

export const es: typeof en = {
  title: 'Le damos la bienvenida a Sanaga',
  position: 'Paso {{step}} de {{total}}',
  skip: 'Omitir guía',
  next: 'Siguiente',
  getStarted: 'Empezar',
  later: 'Más tarde',
  done: 'Hecho',
  verify: {
    title: 'Verifique su correo',
    text: 'Le escribimos en cada paso de una solicitud, por eso necesitamos una dirección que usted consulte.',
    action: 'Verificar correo',
  },
  profile: {
    title: 'Complete su perfil',
    text: 'Indique su nombre tal como figura en su documento de identidad.',
    action: 'Completar perfil',
  },
  request: {
    title: 'Solicite su primer documento',
    text: 'Ve el precio completo antes de pagar, y su dinero queda en custodia hasta la entrega.',
    action: 'Ver documentos',
  },
  agent: {
    title: '¿Y si se hace agente?',
    text: '¿Vive en Camerún? Ayude a familias en el extranjero y gane una comisión por cada entrega.',
    action: 'Ser agente',
  },
};
