import { Select, type SelectProps } from 'antd';
import { useDeferredValue, useState } from 'react';
import { useListAdminUsersQuery } from '../../../api/api.generated';
import { MAX_SEARCH_LENGTH } from '../../../shared/browser/use-url-state';
import { useTexts } from './texts';

/** Any agent, active or not. A chosen one is looked up by id, so that it always has its name. */
export function AgentSelect(select: SelectProps<string>) {
  const t = useTexts();
  const [typed, setTyped] = useState('');
  const search = useDeferredValue(typed.slice(0, MAX_SEARCH_LENGTH) || (select.value ?? ''));
  const { data, isFetching } = useListAdminUsersQuery({ group: 'agents', search });
  return (
    <Select<string>
      {...select}
      options={data?.items.map(({ id, name, agentCode }) => ({
        value: id,
        label: [agentCode, name].filter(Boolean).join(' · '),
      }))}
      loading={isFetching}
      placeholder={t('agentSearch')}
      popupMatchSelectWidth={280}
      showSearch={{ filterOption: false, onSearch: setTyped }}
      onOpenChange={() => setTyped('')}
    />
  );
}
