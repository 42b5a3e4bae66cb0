import type { ReviewStatus } from '../credits/incoming-payments.js';
import { shape } from '../protocol/call.js';
import { defineEvent } from '../protocol/event.js';
import { AgentProfile } from './profiles.js';

export const agentChanged = defineEvent({
  type: 'agents.agent-changed',
  data: AgentProfile,
  /** From the approved application. An agent who was enrolled without one has none. */
  personal: shape<{ phone: string; address: string; city: string }>(),
});

/** An admin has activated or deactivated the agent. */
export const agentSwitched = defineEvent({
  type: 'agents.agent-switched',
  data: shape<{ agentId: string; isActive: boolean }>(),
  personal: shape<{ reason: string | null }>(),
});

/** Once when it is submitted, and once when it is decided. */
export const applicationChanged = defineEvent({
  type: 'agents.application-changed',
  data: shape<{ id: string; userId: string; status: ReviewStatus; createdAt: string }>(),
  personal: shape<{ adminNotes: string | null }>(),
});
