import { useCountUnreadNotificationsQuery } from '../../api/api.generated';

export const useUnreadCount = (): number => useCountUnreadNotificationsQuery().data?.count ?? 0;
