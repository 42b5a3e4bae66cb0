import { defineEvent } from '../protocol/event.js';
import { AgentProfile } from './profiles.js';

export const agentChanged = defineEvent({ type: 'agents.agent-changed', data: AgentProfile });
