import type { Language } from '@sanaga/domain';
import { useLanguage } from './language';
import { translatorOf } from './load-texts';
import type { Texts, Values } from './translator';

type WithoutPlural<Key> = Key extends `${infer Stem}_${'one' | 'other'}` ? Stem : Key;

export type TextKey<Tree> = {
  [Key in keyof Tree & string]: Tree[Key] extends string
    ? WithoutPlural<Key>
    : `${Key}.${TextKey<Tree[Key]>}`;
}[keyof Tree & string];

export interface Translate<Tree> {
  /** Fills `{{name}}` from `values`; `count` also picks between `key_one` and `key_other`. */
  (key: TextKey<Tree>, values?: Values): string;
  keysOf: <Group extends keyof Tree & string>(group: Group) => (keyof Tree[Group])[];
}

/** The hook of the texts in `<folder>/texts`. It speaks the reader's language unless given another. */
export function defineTexts<English extends Texts>(folder: string) {
  return function useTexts(language?: Language): Translate<English> {
    const readersLanguage = useLanguage();
    return translatorOf(folder, language ?? readersLanguage) as Translate<English>;
  };
}
