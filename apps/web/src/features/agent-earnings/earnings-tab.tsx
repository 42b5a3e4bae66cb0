import { Col, Flex, Row } from 'antd';
import { useGetEarningsSummaryQuery } from '../../api/api.generated';
import { QueryView } from '../../shared/queries/query-view';
import { AvailableEarnings } from './available-earnings';
import { EarningList } from './earning-list';
import { PayoutList } from './payout-list';
import { PayoutNumberCard } from './payout-number-card';

export function EarningsTab() {
  return (
    <QueryView query={useGetEarningsSummaryQuery()}>
      {(summary) => (
        <Flex vertical gap={24}>
          <Row gutter={[16, 16]}>
            <Col xs={24} md={12}>
              <AvailableEarnings summary={summary} />
            </Col>
            <Col xs={24} md={12}>
              <PayoutNumberCard number={summary.payoutNumber} />
            </Col>
          </Row>
          <PayoutList />
          <EarningList />
        </Flex>
      )}
    </QueryView>
  );
}
