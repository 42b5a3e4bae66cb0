import { foldText } from '@sanaga/domain';
import { containing } from '@sanaga/service-kit';
import { isUUID } from 'class-validator';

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

  get parameters(): Record<string, string> {
    const { name, text } = this;
    return {
      [name]: text,
      [`${name}Id`]: text,
      [`${name}Pattern`]: containing(text),
      [`${name}Start`]: containing(text.slice(0, ID_GROUP_LENGTH)),
      [`${name}Pairs`]: pairsOf(text),
    };
  }

  isIdOf(alias: string): string | undefined {
    return this.isId ? `${alias}.id = :${this.name}Id` : undefined;
  }

  isIn(text: string): string {
    return `${text} LIKE :${this.name}Pattern`;
  }

  /** The same for an index to answer. Trigrams are of no help with a word of one or two letters. */
  isInIndexOf(text: string): string {
    const hasWord = `strpos(${text}, :${this.name}) > 0`;
    if (this.isId) return `(${text} LIKE :${this.name}Start AND ${hasWord})`;
    if (HAS_TRIGRAM.test(this.text) || FITS_AN_ID.test(this.text)) return this.isIn(text);
    return `(${hasWord} AND letter_pairs(${text}) @@ CAST(:${this.name}Pairs AS tsquery))`;
  }
}
