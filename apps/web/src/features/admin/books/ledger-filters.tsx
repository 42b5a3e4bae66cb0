import { Select } from 'antd';
import type { ReactNode } from 'react';
import { SearchBox } from '../../../shared/forms/search-box';
import { useSharedTexts } from '../../../shared/texts';
import { AgentSelect } from './agent-select';
import styles from './books.module.css';
import { PeriodFields } from './period-fields';
import { useTexts } from './texts';
import { useLedgerFilters } from './use-ledger-filters';

function Filter({ label, children }: { label: string; children: ReactNode }) {
  return (
    <label className={styles.filter}>
      <span>{label}</span>
      {children}
    </label>
  );
}

export function LedgerFilters() {
  const t = useTexts();
  const shared = useSharedTexts();
  const { filters, setAccount, setKind, setAgentId } = useLedgerFilters();
  const anyOne = { allowClear: true, placeholder: t('ledger.any'), popupMatchSelectWidth: 240 };
  return (
    <div className={styles.filters}>
      <PeriodFields />
      <Filter label={t('account')}>
        <Select
          {...anyOne}
          options={t.keysOf('accounts').map((value) => ({ value, label: t(`accounts.${value}`) }))}
          value={filters.account}
          onChange={setAccount}
        />
      </Filter>
      <Filter label={t('ledger.kind')}>
        <Select
          {...anyOne}
          options={shared
            .keysOf('ledgerKind')
            .map((value) => ({ value, label: shared(`ledgerKind.${value}`) }))}
          value={filters.kind}
          onChange={setKind}
        />
      </Filter>
      <Filter label={t('agent')}>
        <AgentSelect allowClear value={filters.agentId} onChange={setAgentId} />
      </Filter>
      <Filter label={t('request')}>
        <SearchBox label={t('ledger.requestId')} />
      </Filter>
    </div>
  );
}
