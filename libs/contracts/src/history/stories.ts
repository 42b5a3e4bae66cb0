import type { PaymentMethod } from '../credits/incoming-payments.js';
import type { DisputeOutcome, RequestAction } from '../requests/vocabulary.js';
import { historyCall } from './history-call.js';
import type { PastContact } from './people.js';
import type { MoneyTrail, PaymentOutcome } from './trails.js';

export type Step =
  | Exclude<RequestAction, 'assign' | 'set_status' | 'correct_shipping' | 'remove_digital_copy'>
  | `payment_${PaymentOutcome}`
  | 'claim'
  | 'claim_by_colleague'
  | 'investigate'
  | `resolve_${DisputeOutcome}`
  | 'close_dispute';

/** What people did about one request. `requests` works out what followed, timers included. */
export interface Story {
  id: string;
  customer: PastContact;
  agentId: string;
  colleagueId: string;
  town: string;
  express: boolean;
  checkScan: boolean;
  needsScreening: boolean;
  method: PaymentMethod;
  submittedAtMs: number;
  steps: [step: Step, atMs: number][];
}

export interface Chapter {
  stories: Story[];
  adminId: string;
  /** When the history ends. */
  untilMs: number;
}

export const writePastRequests = historyCall<Chapter, { trails: MoneyTrail[] }>(
  'requests.write-past-requests',
);
