export const texts = import.meta.glob(
  [
    '../features/{ordering,payment-link,request-tracking}/**/texts/de.ts',
    '../shared/{address,amendments}/texts/de.ts',
  ],
  { eager: true, import: 'de' },
);
