import { Flex } from 'antd';
import { useState } from 'react';
import { api } from '../../../api/api.generated';
import { useUrlChoice, useUrlSearch } from '../../../shared/browser/use-url-state';
import { ExportButton } from '../../../shared/export/export-button';
import { PagedTable } from '../../../shared/queries/paged-table';
import { usePagedList } from '../../../shared/queries/use-paged-list';
import { Section } from '../../../shared/ui/section';
import { ListFilters } from '../lists/list-filters';
import { RemindersButton } from './reminders-button';
import { useTexts } from './texts';
import { UserDialog } from './user-dialog';
import { useUserColumns } from './use-user-columns';

const GROUPS = ['unverified', 'agents', 'admins'] as const;
const MORE_GROUPS = ['active_agents', 'low_balance', 'paused', 'suspended'] as const;

export function UsersTab() {
  const t = useTexts();
  const [search] = useUrlSearch();
  const [group, setGroup] = useUrlChoice('group', [...GROUPS, ...MORE_GROUPS]);
  const list = usePagedList(api.endpoints.listAdminUsers, { search, group });
  const [openId, open] = useState<string>();
  const columns = useUserColumns(open);
  return (
    <Section
      title={t('title')}
      extra={
        <Flex gap={8} wrap>
          <RemindersButton />
          <ExportButton sheet="users" filters={{ search, group }} />
        </Flex>
      }
    >
      <ListFilters
        label={t('users')}
        searchLabel={t('search')}
        choices={GROUPS}
        moreChoices={MORE_GROUPS}
        nameOf={(choice) => t(`groups.${choice}`)}
        value={group}
        onChange={setGroup}
      />
      <PagedTable
        list={list}
        failureTitle={t('failed')}
        empty={t('none')}
        label={t('users')}
        columns={columns}
      />
      {openId && <UserDialog id={openId} onClose={() => open(undefined)} />}
    </Section>
  );
}
