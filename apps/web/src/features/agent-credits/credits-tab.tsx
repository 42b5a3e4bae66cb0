import { Flex } from 'antd';
import { useGetAgentBalancesQuery } from '../../api/api.generated';
import { QueryView } from '../../shared/queries/query-view';
import { Balances } from './balances';
import { CreditTransactions } from './credit-transactions';
import styles from './credits.module.css';
import { DepositForm } from './deposit-form';
import { DepositHistory } from './deposit-history';
import { DepositNumbers } from './deposit-numbers';
import { TopUp } from './top-up';

export function CreditsTab() {
  return (
    <QueryView query={useGetAgentBalancesQuery()}>
      {(balances) => (
        <Flex vertical gap={24}>
          <div className={styles.pair}>
            <Flex vertical gap={16}>
              <Balances balances={balances} />
              <TopUp bounds={balances} />
              <DepositNumbers />
            </Flex>
            <DepositForm bounds={balances} />
          </div>
          <DepositHistory />
          <CreditTransactions />
        </Flex>
      )}
    </QueryView>
  );
}
