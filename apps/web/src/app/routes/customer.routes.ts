import type { RouteObject } from 'react-router-dom';
import { redirect } from 'react-router-dom';
import { page } from './page';

export const customerRoutes: RouteObject[] = [
  { path: '/document-selection', loader: () => redirect('/request/new'), element: null },
  page(
    '/requests/:id',
    async () => (await import('../../features/request-tracking/request-page')).RequestPage,
  ),
];
