import type { en } from './en';

export const es: typeof en = {
  title: 'Solicitudes sin terminar',
  saved: 'Guardada el {{time}}',
  resume: 'Continuar',
  discard: 'Descartar',
  discardOf: 'Descartar el borrador: {{name}}',
  confirm: '¿Descartar este borrador y sus archivos?',
  discarded: 'Borrador descartado',
  loadNewer: 'Cargar el más reciente',
  keepThis: 'Conservar esta versión',
  otherIsReplaced: 'La versión que elija sustituye a la otra.',
};
