export const texts = import.meta.glob(
  [
    '../features/{ordering,payment-link,request-tracking}/**/texts/fr.ts',
    '../shared/{address,amendments}/texts/fr.ts',
  ],
  { eager: true, import: 'fr' },
);
