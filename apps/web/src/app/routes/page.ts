import type { ComponentType } from 'react';
import type { RouteObject } from 'react-router-dom';
import { ROUTE_ACCESS, type RoutePath } from '../guard/route-access';

/** A guarded route, whose code is fetched when it is first opened. */
export function page(path: RoutePath, load: () => Promise<ComponentType>): RouteObject {
  return { path, handle: ROUTE_ACCESS[path], lazy: async () => ({ Component: await load() }) };
}
