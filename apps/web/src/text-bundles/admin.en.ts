export const texts = import.meta.glob('../features/{admin,admin-settings}/**/texts/en.ts', {
  eager: true,
  import: 'en',
});
