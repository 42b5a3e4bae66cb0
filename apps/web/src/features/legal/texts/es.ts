import type { en } from './en';

export const es: typeof en = {
  version: 'Versión {{version}}, en vigor desde el {{date}}',
  backHome: 'Volver al inicio',
  unavailable: 'Este documento no se puede mostrar en este momento.',
  notFound: {
    terms_of_service: 'No se encontraron las Condiciones de uso',
    privacy_policy: 'No se encontró la Política de privacidad',
  },
  title: 'Nuestros documentos legales han cambiado',
  intro: 'Lea y acepte las versiones vigentes para seguir usando Sanaga.',
  leave: 'O bien descargue sus datos o elimine su cuenta',
  readAll: 'Leer todo',
  readLess: 'Mostrar menos',
  accept: 'Aceptar y continuar',
  signOut: 'Cerrar sesión',
  accepted: 'Documentos legales aceptados',
  thanks: 'Gracias por aceptar nuestros documentos legales.',
  saveFailed: 'No se pudo guardar su aceptación. Inténtelo de nuevo.',
};
