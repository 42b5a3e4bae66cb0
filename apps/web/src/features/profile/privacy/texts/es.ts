import type { en } from './en';

export const es: typeof en = {
  export: {
    title: 'Sus datos',
    hint: 'Obtenga una copia de lo que Sanaga guarda sobre usted.',
    contents:
      'Un archivo ZIP reúne su perfil, solicitudes, mensajes, pagos y su candidatura de agente, si la hay, con los archivos que envió y los escaneos que recibió.',
    open: 'Descargar mis datos',
    warning: 'El archivo puede contener sus documentos de identidad. Guárdelo en un lugar seguro.',
    confirm: 'Descargar',
    done: 'Sus datos se han descargado',
    failed: 'No se pudieron descargar sus datos',
  },
  deletion: {
    title: 'Eliminar su cuenta',
    hint: 'Esto no se puede deshacer.',
    erased:
      'Borramos su perfil, sus archivos y escaneos, sus mensajes y los nombres y direcciones de sus solicitudes.',
    kept: 'Nuestra contabilidad conserva el tipo y la localidad de cada solicitud, así como importes, fechas y referencias de transacción, sin su nombre.',
    notYet: 'Su cuenta aún no se puede eliminar',
    open: 'Eliminar mi cuenta',
    question: '¿Eliminar su cuenta?',
    warning:
      'Se cerrarán todas sus sesiones. Descargue antes sus datos si quiere conservar sus escaneos.',
    understood: 'Entiendo que esto no se puede deshacer',
    creditLeft:
      'Aún tiene {{amount}} de crédito prepagado. Para que se lo devolvamos, contacte antes con nosotros. Si elimina su cuenta ahora, renuncia a él.',
    forfeit: 'Renuncio a mi crédito de {{amount}}',
    tickFirst: 'Marque esta casilla para continuar',
    confirm: 'Eliminar para siempre',
    failed: 'Su cuenta no se ha eliminado',
  },
  closed: {
    title: 'Su cuenta se está eliminando',
    text: 'Se han cerrado todas sus sesiones. Se lo confirmaremos por correo, normalmente en un minuto.',
    home: 'Volver al inicio',
  },
};
