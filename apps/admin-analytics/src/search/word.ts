import { foldText } from '@sanaga/domain';
import { containing } from '@sanaga/service-kit';
import { isUUID } from 'class-validator';
import type { Source } from './search.js';

const HAS_TRIGRAM = /[\p{L}\p{N}]{3}/u;
/** `letter_pairs` leaves out ids and phone numbers, which would put each such pair in most rows. */
const FITS_AN_ID = /^[\da-f+-]+$/;
/** An id's first group finds it. Its other trigrams are common, and only slow the index. */
const ID_GROUP_LENGTH = 8;

/** A `tsquery` that the `letter_pairs` of any text with this word satisfy. */
function pairsOf(word: string): string {
  const letters = Array.from(word, (letter) => letter.replace(/['\\]/, '$&$&'));
  if (letters.length === 1) return `'${letters.join('')}':*`;
  return letters
    .slice(1)
    .map((_, index) => `'${letters.slice(index, index + 2).join('')}'`)
    .join(' & ');
}

/** One word of a search, with the SQL that looks for it and the parameters of that SQL. */
export class Word {
  constructor(
    readonly text: string,
    readonly name: string,
  ) {}

  static allOf(search = ''): Word[] {
    const texts = new Set(foldText(search).split(' ').filter(Boolean));
    return [...texts].map((text, index) => new Word(text, `word${index}`));
  }

  private get isId(): boolean {
    return isUUID(this.text, 'loose');
  }

  private get firstTrigram(): string {
    return Array.from(this.text).slice(0, 3).join('');
  }

  get parameters(): Record<string, string> {
    const { name, text } = this;
    return {
      [name]: text,
      [`${name}Id`]: text,
      [`${name}Pattern`]: containing(text),
      [`${name}Start`]: containing(text.slice(0, ID_GROUP_LENGTH)),
      [`${name}Trigram`]: containing(this.firstTrigram),
      [`${name}Pairs`]: pairsOf(text),
    };
  }

  isIdOf(alias: string): string | undefined {
    return this.isId ? `${alias}.id = :${this.name}Id` : undefined;
  }

  isIn(text: string): string {
    return `strpos(${text}, :${this.name}) > 0`;
  }

  /** The same for an index to answer. Trigrams are of no help with a word of one or two letters. */
  isInIndexOf({ table, text }: Source, { isCommon = false } = {}): string {
    const isLike = (pattern: string) => `${text} LIKE :${this.name}${pattern}`;
    const foundBy = (sql: string) => `(${this.isIn(text)} AND ${sql})`;
    if (this.isId) return foundBy(isLike('Start'));
    // Each trigram of a common word costs a long list of rows, and rules out few more.
    if (isCommon && HAS_TRIGRAM.test(this.firstTrigram)) return foundBy(isLike('Trigram'));
    // Trigrams ignore an @, though it rules out nearly every text but a person's.
    const suitsTrigrams =
      HAS_TRIGRAM.test(this.text) && (table === 'users' || !this.text.includes('@'));
    if (suitsTrigrams || FITS_AN_ID.test(this.text)) return isLike('Pattern');
    return foundBy(`letter_pairs(${text}) @@ CAST(:${this.name}Pairs AS tsquery)`);
  }
}
