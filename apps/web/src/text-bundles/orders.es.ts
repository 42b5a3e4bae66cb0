export const texts = import.meta.glob(
  [
    '../features/{ordering,payment-link,request-tracking}/**/texts/es.ts',
    '../shared/{address,amendments}/texts/es.ts',
  ],
  { eager: true, import: 'es' },
);
