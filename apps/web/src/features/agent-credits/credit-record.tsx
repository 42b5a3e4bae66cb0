import { Flex } from 'antd';
import type { ReactNode } from 'react';
import { useGetAgentBalancesQuery } from '../../api/api.generated';
import { QueryView } from '../../shared/queries/query-view';
import { Balances } from './balances';
import { CreditTransactions } from './credit-transactions';
import { DepositHistory } from './deposit-history';

/** The balances and their history, for an agent who can no longer add credit. */
export function CreditRecord({ earnings }: { earnings: ReactNode }) {
  return (
    <QueryView query={useGetAgentBalancesQuery()}>
      {(balances) => (
        <Flex vertical gap={24}>
          <Balances balances={balances} />
          {earnings}
          <DepositHistory />
          <CreditTransactions />
        </Flex>
      )}
    </QueryView>
  );
}
