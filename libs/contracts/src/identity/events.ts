import type { Language, PersonName } from '@sanaga/domain';
import { shape } from '../protocol/call.js';
import { defineEvent } from '../protocol/event.js';

export interface AccountSnapshot {
  userId: string;
  emailVerified: boolean;
  isAdmin: boolean;
  language: Language;
  createdAt: string;
}

export interface AccountPerson extends PersonName {
  email: string;
  phone: string | null;
  whatsappNumber: string | null;
  address: string | null;
}

export const accountChanged = defineEvent({
  type: 'identity.account-changed',
  data: shape<AccountSnapshot>(),
  personal: shape<AccountPerson>(),
});
