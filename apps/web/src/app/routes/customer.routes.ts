import type { RouteObject } from 'react-router-dom';
import { redirect } from 'react-router-dom';

export const customerRoutes: RouteObject[] = [
  { path: '/document-selection', loader: () => redirect('/request/new'), element: null },
];
