export interface Texts {
  [key: string]: string | Texts;
}

const flatten = (texts: Texts, prefix = ''): [key: string, text: string][] =>
  Object.entries(texts).flatMap(([key, text]) =>
    typeof text === 'string' ? [[`${prefix}${key}`, text]] : flatten(text, `${prefix}${key}.`),
  );

const placeholdersByKey = (texts: Texts) =>
  new Map(
    flatten(texts).map(([key, text]) => [
      key,
      text
        .match(/{{.*?}}/g)
        ?.sort()
        .join(' ') ?? '',
    ]),
  );

/** The keys that only one of the two has, and those whose placeholders differ. */
export function differingKeys(english: Texts, translation: Texts): string[] {
  const [ours, theirs] = [placeholdersByKey(english), placeholdersByKey(translation)];
  const keys = new Set([...ours.keys(), ...theirs.keys()]);
  return [...keys].filter((key) => ours.get(key) !== theirs.get(key));
}

const capturesOf = (code: string, pattern: RegExp): string[] =>
  Array.from(code.matchAll(pattern), ([, captured = '']) => captured);

/** What a program could put in a template's hole: its quoted words and its properties. */
export const wordsOf = (code: string): Set<string> =>
  new Set([...capturesOf(code, /'([\w.-]+)'/g), ...capturesOf(code, /(\w+)\??:/g)]);

/** Templates such as `status.${status}`, as patterns that capture what fills each hole. */
const templatesOf = (code: string): RegExp[] =>
  capturesOf(code, /`((?:[\w.]|\$\{[^}`]+\})+)`/g)
    .filter((template) => template.replace(/\$\{.*?\}/g, '').includes('.'))
    .map((template) => template.replace(/\$\{.*?\}|\./g, (part) => (part === '.' ? '\\.' : '(.+)')))
    .map((pattern) => new RegExp(`^${pattern}$`));

/**
 * The keys that `code` never asks for: by name, through `keysOf`, or by a template whose holes
 * some of `words` could fill. It reads the code as text, so it can miss a dead key with a common name.
 */
export function unusedKeys(texts: Texts, code: string, words: Set<string>): string[] {
  const named = new Set(capturesOf(code, /['"]([\w.-]+)['"]/g));
  const listedGroups = capturesOf(code, /keysOf\('(\w+)'\)/g);
  const templates = templatesOf(code);
  const isUsed = (key: string) =>
    named.has(key) ||
    listedGroups.some((group) => key.startsWith(`${group}.`)) ||
    templates.some((template) =>
      template
        .exec(key)
        ?.slice(1)
        .every((hole) => words.has(hole)),
    );

  const keys = new Set(flatten(texts).map(([key]) => key.replace(/_(one|other)$/, '')));
  return [...keys].filter((key) => !isUsed(key));
}
