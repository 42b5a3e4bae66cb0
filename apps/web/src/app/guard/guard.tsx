import { Navigate, Outlet, useLocation } from 'react-router-dom';
import { LoadFailure, Loading } from '../../shared/queries/query-states';
import { useSession } from '../../shared/session/session-context';
import { SiteLayout } from '../layouts/site-layout';
import { decideAccess } from './decide-access';
import { useRouteAccess } from './use-route-access';

export function Guard() {
  const { account, failure } = useSession();
  const { pathname, search, hash } = useLocation();
  const access = useRouteAccess();
  const viewer = typeof account === 'object' ? account.viewer : account;
  const decision = decideAccess(access, viewer, {
    hasToken: new URLSearchParams(search).has('token'),
  });
  const attempt = { from: `${pathname}${search}${hash}` };

  if (decision === 'show') return <Outlet />;
  const isUnknown =
    decision === 'wait' || access.requireAgent === true || access.requireActiveAgent;
  if (failure && isUnknown) {
    if (!access.requireAuth) return <Outlet />;
    return (
      <SiteLayout>
        <LoadFailure error={failure.error} onRetry={failure.retry} />
      </SiteLayout>
    );
  }
  if (decision === 'wait') return <Loading />;
  if (decision === 'sign-in') return <Navigate to="/auth" state={attempt} replace />;
  if (decision === 'verify-email') return <Navigate to="/verify-email" state={attempt} replace />;
  return <Navigate to={decision.redirect} replace />;
}
