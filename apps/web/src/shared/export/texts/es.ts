import type { en } from './en';

export const es: typeof en = {
  export: 'Exportar CSV',
  limit: 'Esta lista con sus filtros, hasta {{rows}} filas',
  failed: 'Error al exportar',
};
