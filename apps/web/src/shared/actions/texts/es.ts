import type { en } from './en';

export const es: typeof en = {
  unknown: {
    title: 'Aún no sabemos si la operación se realizó',
    text: 'Su envío ({{time}}) no obtuvo respuesta. Lo comprobaremos en cuanto el servidor esté accesible.',
  },
  done: {
    title: 'La operación se realizó',
    text: 'Su envío ({{time}}) se procesó. No hace falta enviarlo de nuevo.',
  },
  withdrawn: {
    title: 'La operación no se realizó',
    text: 'Su envío ({{time}}) no se procesó ni se procesará. Puede enviarlo de nuevo.',
  },
  refreshed: {
    title: 'Puede que la operación se haya realizado',
    text: 'Su envío ({{time}}) no obtuvo respuesta. {{advice}}',
  },
  advice: {
    page: 'La página vuelve a estar al día: revísela antes de intentarlo de nuevo.',
    password: 'Puede que su contraseña haya cambiado. Pruebe primero la nueva.',
    recoveryCodes:
      'Puede que sus códigos de recuperación anteriores ya no sirvan. Cree otros nuevos.',
    message: 'Busque nuestro mensaje antes de pedir otro.',
  },
};
