import { createBrowserRouter, Navigate } from 'react-router-dom';
import { Loading } from '../../shared/queries/query-states';
import { SiteLayout } from '../layouts/site-layout';
import { Root } from '../root';
import { accountRoutes } from './account.routes';
import { adminRoutes } from './admin.routes';
import { agentRoutes } from './agent.routes';
import { customerRoutes } from './customer.routes';
import { page } from './page';

export const router = createBrowserRouter([
  {
    Component: Root,
    HydrateFallback: Loading,
    children: [
      page('/', () => Promise.resolve(() => <Navigate to="/auth" replace />)),
      { Component: SiteLayout, children: [...accountRoutes, ...customerRoutes, ...agentRoutes] },
      {
        lazy: async () => ({ Component: (await import('../layouts/admin-layout')).AdminLayout }),
        children: adminRoutes,
      },
    ],
  },
]);
