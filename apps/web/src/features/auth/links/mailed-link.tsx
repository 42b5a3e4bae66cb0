import { useEffect, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import {
  useDescribeLinkMutation,
  type LinkDescription,
  type LinkPurpose,
} from '../../../api/api.generated';
import { toFailure } from '../../../api/failure';
import { useAppSelector } from '../../../api/store';
import { LoadFailure, Loading } from '../../../shared/queries/query-states';
import { useSession } from '../../../shared/session/session-context';
import { useTexts } from '../texts';
import { DeadLink } from './dead-link';

export interface OpenLink extends LinkDescription {
  token: string;
  /** Whether this browser is signed in to the link's account. */
  isOwn: boolean;
  /** Asks again how the link stands. */
  reload: () => void;
}

interface MailedLinkProps {
  purpose: LinkPurpose;
  /** Where to get a new link. */
  renewAt: string;
  children: (link: OpenLink) => ReactNode;
}

/** Finds out whether the page's link works, and for whom, before anything is asked or done. */
export function MailedLink({ purpose, renewAt, children }: MailedLinkProps) {
  const t = useTexts();
  const token = useSearchParams()[0].get('token');
  const { account, failure } = useSession();
  const userId = useAppSelector(({ session }) => session.userId);
  const [describe, { data, error, isUninitialized }] = useDescribeLinkMutation();

  // The answer is forgotten whenever the browser's user changes.
  useEffect(() => {
    if (token && isUninitialized) void describe({ linkQuestion: { token, purpose } });
  }, [describe, isUninitialized, purpose, token]);

  if (!token || (error && toFailure(error).status === 400)) return <DeadLink renewAt={renewAt} />;
  const reload = () => void describe({ linkQuestion: { token, purpose } });
  if (error) return <LoadFailure title={t('verify.linkFailed')} error={error} onRetry={reload} />;
  if (!data || (account === 'loading' && !failure)) return <Loading />;
  return children({ ...data, token, isOwn: userId === data.userId, reload });
}
