import type { RouteObject } from 'react-router-dom';
import { redirect } from 'react-router-dom';
import { openArea } from '../../shared/i18n/language';
import { page } from './page';

/** A page that orders, or follows an order. Its texts are kept out of the dashboards' download. */
const orderPage: typeof page = (path, load) =>
  page(path, async () => (await Promise.all([load(), openArea('orders')]))[0]);

export const customerRoutes: RouteObject[] = [
  page(
    '/dashboard',
    async () => (await import('../../features/my-requests/dashboard/dashboard-page')).DashboardPage,
  ),
  page(
    '/requests',
    async () => (await import('../../features/my-requests/requests-page')).RequestsPage,
  ),
  orderPage(
    '/request/new',
    async () =>
      (await import('../../features/ordering/catalogue/document-types-page')).DocumentTypesPage,
  ),
  orderPage(
    '/request/new/:documentTypeId',
    async () => (await import('../../features/ordering/form/request-form-page')).RequestFormPage,
  ),
  orderPage(
    '/request/confirmation/:requestId',
    async () =>
      (await import('../../features/ordering/confirmation/confirmation-page')).ConfirmationPage,
  ),
  { path: '/document-selection', loader: () => redirect('/request/new'), element: null },
  orderPage(
    '/requests/:id',
    async () => (await import('../../features/request-tracking/request-page')).RequestPage,
  ),
  orderPage(
    '/orders/:id',
    async () => (await import('../../features/request-tracking/order/order-page')).OrderPage,
  ),
  orderPage(
    '/pay/:token',
    async () => (await import('../../features/payment-link/payment-link-page')).PaymentLinkPage,
  ),
];
