import type { Home } from './places.js';

export const AGENT_ROLES = ['agent', 'secondAgent', 'thirdAgent'] as const;
export type Role = 'customer' | 'admin' | (typeof AGENT_ROLES)[number];

/** All that a copy of a story replaces, wherever in its rows it occurs. */
export const PERSONAL_FIELDS = [
  'id',
  'firstName',
  'lastName',
  'email',
  'phone',
  'agentCode',
] as const;

export interface Person {
  id: string;
  firstName: string;
  lastName: string;
  email: string;
  phone: string;
  agentCode?: string;
  home: Home;
}

export type Cast = Partial<Record<Role, Person>>;

/** Plays a part on the stage, under names that occur nowhere else. Signing up gives it an id. */
export function standIn(number: number, home: Home): Person {
  const digits = String(number).padStart(2, '0');
  const letters = digits.replace(/\d/g, (digit) => 'abcdefghij'.charAt(Number(digit)));
  return {
    id: '',
    firstName: `Standinfirst${letters}`,
    lastName: `Standinlast${letters}`,
    email: `standin${digits}@sanaga.test`,
    phone: `${home.phoneStart}99${digits}`,
    home,
  };
}

export const addressOf = ({ home }: Person): string =>
  home.language === 'fr' ? '12 rue de la Démo' : '12 Demo Street';
