import type { RouteObject } from 'react-router-dom';
import { redirect } from 'react-router-dom';
import { page } from './page';

export const customerRoutes: RouteObject[] = [
  page(
    '/dashboard',
    async () => (await import('../../features/my-requests/dashboard/dashboard-page')).DashboardPage,
  ),
  page(
    '/requests',
    async () => (await import('../../features/my-requests/requests-page')).RequestsPage,
  ),
  page(
    '/request/new',
    async () =>
      (await import('../../features/ordering/catalogue/document-types-page')).DocumentTypesPage,
  ),
  page(
    '/request/new/:documentTypeId',
    async () => (await import('../../features/ordering/form/request-form-page')).RequestFormPage,
  ),
  page(
    '/request/confirmation/:requestId',
    async () =>
      (await import('../../features/ordering/confirmation/confirmation-page')).ConfirmationPage,
  ),
  { path: '/document-selection', loader: () => redirect('/request/new'), element: null },
  page(
    '/requests/:id',
    async () => (await import('../../features/request-tracking/request-page')).RequestPage,
  ),
];
