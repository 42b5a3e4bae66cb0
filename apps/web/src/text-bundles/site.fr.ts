export { default as antLocale } from 'antd/es/locale/fr_FR';

export const texts = import.meta.glob(
  [
    '../{shared,features}/*/**/texts/fr.ts',
    '!../features/{admin,admin-settings,landing,errors}/**',
  ],
  { eager: true, import: 'fr' },
);
