import type { RouteObject } from 'react-router-dom';
import { page } from './page';

export const adminRoutes: RouteObject[] = [
  page(
    '/admin/dashboard',
    async () => (await import('../../features/admin/admin-dashboard-page')).AdminDashboardPage,
  ),
];
