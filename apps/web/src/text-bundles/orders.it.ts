export const texts = import.meta.glob(
  [
    '../features/{ordering,payment-link,request-tracking}/**/texts/it.ts',
    '../shared/{address,amendments}/texts/it.ts',
  ],
  { eager: true, import: 'it' },
);
