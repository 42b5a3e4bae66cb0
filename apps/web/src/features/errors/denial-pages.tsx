import { LockOutlined } from '@ant-design/icons';
import { Loading } from '../../shared/queries/query-states';
import { useOptionalAccount, useSession } from '../../shared/session/session-context';
import { agentStatusPageOf, type Viewer } from '../../shared/session/viewer';
import { LinkButton } from '../../shared/ui/link-button';
import { NoticePage } from '../../shared/ui/notice-page';
import { useTexts } from './texts';

interface DenialProps {
  title: string;
  text: string;
  way?: [to: string, label: string];
}

function Denial({ title, text, way }: DenialProps) {
  const t = useTexts();
  const { account, failure } = useSession();
  if (account === 'loading' && !failure) return <Loading />;
  return (
    <NoticePage
      icon={<LockOutlined />}
      tone="warning"
      title={title}
      text={text}
      actions={
        <>
          {way && (
            <LinkButton type="primary" to={way[0]}>
              {way[1]}
            </LinkButton>
          )}
          <LinkButton to="/">{t('goHome')}</LinkButton>
        </>
      }
    />
  );
}

export function AdminRequiredPage() {
  const t = useTexts();
  return <Denial title={t('adminRequired.title')} text={t('adminRequired.text')} />;
}

export function AgentRequiredPage() {
  const t = useTexts();
  const hasApplied = useOptionalAccount()?.viewer.application;
  return (
    <Denial
      title={t('agentRequired.title')}
      text={t('agentRequired.text')}
      way={
        hasApplied
          ? ['/agent/application-status', t('checkStatus')]
          : ['/agent/register', t('apply')]
      }
    />
  );
}

function agentStatusText(viewer?: Viewer) {
  if (viewer?.agent) return `activeAgentRequired.${viewer.agent}` as const;
  if (viewer?.application === 'pending') return 'underReview';
  return `activeAgentRequired.${viewer?.application === 'rejected' ? 'rejected' : 'none'}` as const;
}

export function ActiveAgentRequiredPage() {
  const t = useTexts();
  const viewer = useOptionalAccount()?.viewer;
  const statusPage = viewer && agentStatusPageOf(viewer);
  return (
    <Denial
      title={t('activeAgentRequired.title')}
      text={t(agentStatusText(viewer))}
      way={statusPage ? [statusPage, t('checkStatus')] : ['/agent/register', t('apply')]}
    />
  );
}

function unauthorizedWay(viewer?: Viewer) {
  if (!viewer) return ['unauthorized.signedOut', '/auth', 'signIn'] as const;
  if (viewer.agent === 'active') {
    return ['unauthorized.restricted', '/agent/dashboard', 'toAgentDashboard'] as const;
  }
  if (viewer.agent) {
    return ['activeAgentRequired.inactive', '/agent/application-status', 'checkStatus'] as const;
  }
  if (viewer.application === 'pending') {
    return ['underReview', '/agent/application-status', 'checkStatus'] as const;
  }
  return ['unauthorized.restricted', '/dashboard', 'toDashboard'] as const;
}

export function UnauthorizedPage() {
  const t = useTexts();
  const [text, to, label] = unauthorizedWay(useOptionalAccount()?.viewer);
  return <Denial title={t('unauthorized.title')} text={t(text)} way={[to, t(label)]} />;
}
