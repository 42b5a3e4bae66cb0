import { Button } from 'antd';
import { api } from '../../api/api.generated';
import { useAction } from '../../shared/actions/use-action';
import { useLanguage } from '../../shared/i18n/language';
import { PagedView } from '../../shared/queries/paged-view';
import { EmptyState } from '../../shared/queries/query-states';
import { usePagedList } from '../../shared/queries/use-paged-list';
import { PageHeader } from '../../shared/ui/page-header';
import { InboxItem } from './inbox-item';
import styles from './inbox.module.css';
import { useTexts } from './texts';
import { useUnreadCount } from './use-unread-count';

export function NotificationsPage() {
  const t = useTexts();
  const list = usePagedList(api.endpoints.listNotifications, { language: useLanguage() });
  const markAllRead = useAction(api.endpoints.markAllNotificationsRead);
  const hasUnread = useUnreadCount() > 0;

  return (
    <div className={styles.page}>
      <PageHeader
        title={t('title')}
        extra={
          <Button
            disabled={!hasUnread}
            loading={markAllRead.isRunning}
            onClick={() => void markAllRead.run()}
          >
            {t('markAllRead')}
          </Button>
        }
      />
      <PagedView list={list} empty={<EmptyState text={t('empty')} />}>
        {(entries) => (
          <ul aria-label={t('title')} className={styles.list}>
            {entries.map((entry) => (
              <InboxItem key={entry.id} entry={entry} />
            ))}
          </ul>
        )}
      </PagedView>
    </div>
  );
}
