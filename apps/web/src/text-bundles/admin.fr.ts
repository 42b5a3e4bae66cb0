export const texts = import.meta.glob('../features/{admin,admin-settings}/**/texts/fr.ts', {
  eager: true,
  import: 'fr',
});
