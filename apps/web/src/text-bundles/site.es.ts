export { default as antLocale } from 'antd/es/locale/es_ES';

export const texts = import.meta.glob(
  [
    '../{shared,features}/*/**/texts/es.ts',
    '!../features/{admin,admin-settings,landing,errors}/**',
  ],
  { eager: true, import: 'es' },
);
