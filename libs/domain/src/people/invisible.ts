/** Contact cards and chat apps put direction marks and the like into what is copied from them. */
export const withoutInvisible = (text: string): string =>
  text.replace(/[\p{Cf}\p{Default_Ignorable_Code_Point}]/gu, '');
