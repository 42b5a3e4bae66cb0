import { useMatches } from 'react-router-dom';
import type { Access } from './route-access';

/** The rule of the innermost page, which also covers the routes nested in it. */
export const useRouteAccess = (): Access =>
  useMatches().findLast(({ handle }) => handle)?.handle ?? {};
