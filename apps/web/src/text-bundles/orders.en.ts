export const texts = import.meta.glob(
  [
    '../features/{ordering,payment-link,request-tracking}/**/texts/en.ts',
    '../shared/{address,amendments}/texts/en.ts',
  ],
  { eager: true, import: 'en' },
);
