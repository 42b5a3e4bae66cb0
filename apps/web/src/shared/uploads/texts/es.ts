import type { en } from './en';

export const es: typeof en = {
  choose: 'Elegir archivo',
  takePhoto: 'Hacer una foto',
  rules: '{{formats}}, hasta {{size}} MB.',
  photosShrink: 'Las fotos más grandes se reducen automáticamente.',
  size: '{{size}} MB',
  uploading: 'Subiendo...',
  uploaded: 'Archivo subido',
  failed: 'Error al subir',
  tryAgain: 'No se pudo subir el archivo. Inténtelo de nuevo.',
  tooLarge: 'Archivo demasiado grande',
  tooMany_one: 'Solo cabía {{count}} archivo, así que se omitieron los demás.',
  tooMany_other: 'Solo cabían {{count}} archivos, así que se omitieron los demás.',
  cancel: 'Cancelar {{name}}',
  remove: 'Quitar {{name}}',
  removed: 'Archivo quitado',
};
