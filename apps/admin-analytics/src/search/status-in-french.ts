import type { RequestStatus } from '@sanaga/domain';

/** As the screens name them. In English, a status's own code is found by its name. */
export const STATUS_IN_FRENCH: Record<RequestStatus, string> = {
  pending: 'En attente',
  agent_assigned: 'Agent désigné',
  processing: 'En traitement',
  certified: 'Certifiée',
  shipped: 'Expédiée',
  delivered: 'Livrée',
  rejected: 'Rejetée',
  cancelled: 'Annulée',
};
