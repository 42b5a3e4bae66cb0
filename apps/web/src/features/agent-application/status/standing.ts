import type { Viewer } from '../../../shared/session/viewer';

export type Standing = 'none' | 'pending' | 'rejected' | 'approved' | 'suspended';

export function standingOf({ agent, application }: Viewer): Standing {
  if (agent === 'active') return 'approved';
  if (application === 'pending') return 'pending';
  return agent === 'inactive' ? 'suspended' : (application ?? 'none');
}
