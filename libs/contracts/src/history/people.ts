import type { Language } from '@sanaga/domain';
import type { agentChanged } from '../agents/events.js';
import type { accountChanged } from '../identity/events.js';
import type { EventOf } from '../protocol/event.js';
import { historyCall } from './history-call.js';

export interface PastContact {
  id: string;
  firstName: string;
  lastName: string;
  phone: string;
  address: string;
  city: string;
  country: string;
}

export interface PastPerson extends PastContact {
  email: string;
  language: Language;
  standing: 'verified' | 'unverified' | 'suspended';
  joinedAtMs: number;
}

export interface PastApplicant extends PastPerson {
  coverageAreas: string[];
  appliedAtMs: number;
  outcome: 'pending' | 'approved' | 'rejected' | 'deactivated';
}

export interface PastPeopleNews {
  accounts: EventOf<typeof accountChanged>[];
  agents: EventOf<typeof agentChanged>[];
}

export const writePastAccounts = historyCall<
  { people: PastPerson[]; password: string },
  Pick<PastPeopleNews, 'accounts'>
>('identity.write-past-accounts');

export const writePastApplications = historyCall<
  { applicants: PastApplicant[]; adminId: string; maxActiveRequests: number },
  Pick<PastPeopleNews, 'agents'>
>('agents.write-past-applications');

export const copyPastPeople = historyCall<PastPeopleNews>('requests.copy-past-people');

export const copyPastRecipients = historyCall<Pick<PastPeopleNews, 'accounts'>>(
  'notifications.copy-past-recipients',
);
