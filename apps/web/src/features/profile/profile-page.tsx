import { HomeOutlined, LogoutOutlined, ReloadOutlined } from '@ant-design/icons';
import { Button, Tabs, type ButtonProps } from 'antd';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { api, useGetProfileQuery } from '../../api/api.generated';
import { useAppDispatch } from '../../api/store';
import { CompletenessBanner } from '../../shared/account/completeness-banner';
import { useIsPhone } from '../../shared/browser/use-media-query';
import { useSignOut } from '../../shared/session/session-changes';
import { LinkButton } from '../../shared/ui/link-button';
import { PageHeader } from '../../shared/ui/page-header';
import { ContactTab } from './contact/contact-tab';
import { LegalTab } from './legal/legal-tab';
import { PersonalTab } from './personal/personal-tab';
import { PreferencesTab } from './preferences/preferences-tab';
import { PrivacyTab } from './privacy/privacy-tab';
import { ProfileSummary } from './profile-summary';
import styles from './profile.module.css';
import { SecurityTab } from './security/security-tab';
import { useTexts } from './texts';

const TABS = [
  { key: 'personal', Tab: PersonalTab },
  { key: 'contact', Tab: ContactTab },
  { key: 'preferences', Tab: PreferencesTab },
  { key: 'security', Tab: SecurityTab },
  { key: 'legal', Tab: LegalTab },
  { key: 'privacy', Tab: PrivacyTab },
] as const;

export function ProfilePage() {
  const t = useTexts();
  const isPhone = useIsPhone();
  const dispatch = useAppDispatch();
  const signOut = useSignOut();
  const [query, setQuery] = useSearchParams();
  const { refetch } = useGetProfileQuery();
  const [refreshes, setRefreshes] = useState({ asked: 0, done: 0 });
  const { key: activeKey } = TABS.find(({ key }) => key === query.get('tab')) ?? TABS[0];

  /** Forms keep what is typed through live changes. Only this starts them afresh. */
  async function refresh() {
    const asked = refreshes.asked + 1;
    setRefreshes({ ...refreshes, asked });
    await refetch();
    dispatch(api.util.invalidateTags(['account']));
    setRefreshes({ asked, done: asked });
  }

  const labelled = (icon: ReactNode, label: string): ButtonProps =>
    isPhone ? { icon, 'aria-label': label } : { icon, children: label };

  return (
    <>
      <PageHeader
        title={t('title')}
        extra={
          <>
            <LinkButton to="/" {...labelled(<HomeOutlined aria-hidden />, t('backHome'))} />
            <Button
              {...labelled(<ReloadOutlined aria-hidden />, t('refresh'))}
              loading={refreshes.asked > refreshes.done}
              onClick={() => void refresh()}
            />
            <Button
              {...labelled(<LogoutOutlined aria-hidden />, t('logOut'))}
              loading={signOut.isRunning}
              onClick={() => void signOut.run()}
            />
          </>
        }
      />
      <div className={styles.stack}>
        <CompletenessBanner />
        <ProfileSummary />
        <Tabs
          key={refreshes.done}
          className={styles.tabs}
          activeKey={activeKey}
          onChange={(tab) => setQuery({ tab }, { replace: true, preventScrollReset: true })}
          items={TABS.map(({ key, Tab }) => ({ key, label: t(`tabs.${key}`), children: <Tab /> }))}
        />
      </div>
    </>
  );
}
