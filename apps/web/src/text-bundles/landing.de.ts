export const texts = import.meta.glob(
  ['../{app,shared}/texts/de.ts', '../features/{landing,errors}/texts/de.ts'],
  { eager: true, import: 'de' },
);
