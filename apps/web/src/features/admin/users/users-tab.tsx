import { api } from '../../../api/api.generated';
import { ExportButton } from '../../../shared/export/export-button';
import { PagedView } from '../../../shared/queries/paged-view';
import { EmptyState } from '../../../shared/queries/query-states';
import { usePagedList } from '../../../shared/queries/use-paged-list';
import { Section } from '../../../shared/ui/section';
import { ListFilters } from '../lists/list-filters';
import { useUrlChoice, useUrlSearch } from '../../../shared/browser/use-url-state';
import { useTexts } from '../texts';
import { UserList } from './user-list';

const GROUPS = ['unverified', 'agents', 'admins'] as const;

export function UsersTab() {
  const t = useTexts();
  const [search] = useUrlSearch();
  const [group, setGroup] = useUrlChoice('group', GROUPS);
  const list = usePagedList(api.endpoints.listAdminUsers, { search, group });
  return (
    <Section
      title={t('users.title')}
      extra={<ExportButton sheet="users" filters={{ search, group }} />}
    >
      <ListFilters
        label={t('tabs.users')}
        searchLabel={t('users.search')}
        choices={GROUPS}
        nameOf={(choice) => t(`users.groups.${choice}`)}
        value={group}
        onChange={setGroup}
      />
      <PagedView
        list={list}
        failureTitle={t('users.failed')}
        empty={<EmptyState text={t('users.none')} />}
      >
        {(users) => <UserList users={users} />}
      </PagedView>
    </Section>
  );
}
