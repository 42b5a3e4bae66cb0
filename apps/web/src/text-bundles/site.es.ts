export { default as antLocale } from 'antd/es/locale/es_ES';

export const texts = import.meta.glob(
  [
    '../{shared,features}/*/**/texts/es.ts',
    '!../features/{admin,admin-settings,landing,errors,ordering,payment-link,request-tracking}/**',
    '!../shared/{address,amendments}/**',
  ],
  { eager: true, import: 'es' },
);
