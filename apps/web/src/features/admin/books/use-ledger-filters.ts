import type { AccountKind, LedgerTransferKind } from '../../../api/api.generated';
import { useUrlChoice, useUrlSearch, useUrlValue } from '../../../shared/browser/use-url-state';
import { en as shared } from '../../../shared/texts/en';
import { en } from './texts/en';
import { usePeriod } from './use-period';

export const ACCOUNTS = Object.keys(en.accounts) as AccountKind[];
export const KINDS = Object.keys(shared.ledgerKind) as LedgerTransferKind[];

export function useLedgerFilters() {
  const [account, setAccount] = useUrlChoice('account', ACCOUNTS);
  const [kind, setKind] = useUrlChoice('kind', KINDS);
  const [agentId, setAgentId] = useUrlValue('agent', { replace: false });
  const [search] = useUrlSearch();
  const filters = { ...usePeriod(), account, kind, agentId, search };
  return { filters, setAccount, setKind, setAgentId };
}
