export const MAX_NAME_LENGTH = 100;

export interface PersonName {
  firstName: string | null;
  lastName: string | null;
}

/** Some people have a single name. */
export const fullName = ({ firstName, lastName }: PersonName): string =>
  [firstName, lastName].filter(Boolean).join(' ');

/** All that an agent learns of a client before claiming: "Hélène M.". */
export function abbreviatedName({ firstName, lastName }: PersonName): string {
  const [initial] = lastName ?? '';
  return fullName({ firstName, lastName: initial ? `${initial}.` : null });
}

/** For comparing and searching: no case, no accents, one kind of apostrophe and space. */
export const foldText = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[’‘ʼ]/g, "'")
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();

/** How an id is shown to people. */
export const shortId = (id: string): string => id.slice(-8);
