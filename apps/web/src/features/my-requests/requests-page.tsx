import { PlusOutlined } from '@ant-design/icons';
import { REQUEST_STATUSES } from '@sanaga/domain';
import { Flex, Select } from 'antd';
import { api } from '../../api/api.generated';
import { useUrlChoice, useUrlSearch } from '../../shared/browser/use-url-state';
import { SearchBox } from '../../shared/forms/search-box';
import { PagedView } from '../../shared/queries/paged-view';
import { EmptyState } from '../../shared/queries/query-states';
import { usePagedList } from '../../shared/queries/use-paged-list';
import { useSharedTexts } from '../../shared/texts';
import { LinkButton } from '../../shared/ui/link-button';
import { PageHeader } from '../../shared/ui/page-header';
import { NoRequests } from './no-requests';
import { RequestTable } from './request-table';
import { useTexts } from './texts';

export function RequestsPage() {
  const t = useTexts();
  const shared = useSharedTexts();
  const [search] = useUrlSearch();
  const [status, setStatus] = useUrlChoice('status', REQUEST_STATUSES);
  const list = usePagedList(api.endpoints.listRequests, { search, status });
  const statuses = REQUEST_STATUSES.map((value) => ({
    value,
    label: shared(`requestStatus.${value}`),
  }));

  return (
    <>
      <PageHeader
        title={t('title')}
        extra={
          <LinkButton type="primary" to="/request/new" icon={<PlusOutlined aria-hidden />}>
            {t('newRequest')}
          </LinkButton>
        }
      />
      <Flex gap={12} wrap style={{ marginBottom: 16 }}>
        <SearchBox label={t('search')} />
        <Select<string>
          aria-label={t('statusFilter')}
          virtual={false}
          style={{ flex: '1 1 200px', maxWidth: 360 }}
          options={[{ value: 'all', label: t('allStatuses') }, ...statuses]}
          value={status ?? 'all'}
          onChange={(chosen) => setStatus(REQUEST_STATUSES.find((known) => known === chosen))}
        />
      </Flex>
      <PagedView
        list={list}
        failureTitle={t('loadFailed')}
        empty={(search ?? status) ? <EmptyState text={t('noMatch')} /> : <NoRequests />}
      >
        {(items) => <RequestTable label={t('title')} requests={items} />}
      </PagedView>
    </>
  );
}
