export const AGENTS_ERRORS = {
  agent_at_capacity: [409, 'Maximum active requests reached'],
} as const;
