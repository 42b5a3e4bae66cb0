import { foldText } from '@sanaga/domain';

/** Without case, accents, punctuation or a note in brackets: "Montant (XAF)" is `montant`. */
export const plainWords = (text: string): string =>
  foldText(text)
    .replace(/\(.*\)/, '')
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();
