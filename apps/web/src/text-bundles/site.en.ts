export { default as antLocale } from 'antd/es/locale/en_US';

export const texts = import.meta.glob(
  [
    '../{shared,features}/*/**/texts/en.ts',
    '!../features/{admin,admin-settings,landing,errors,ordering,payment-link,request-tracking}/**',
    '!../shared/{address,amendments}/**',
  ],
  { eager: true, import: 'en' },
);
