import { outcomeOf, type Outcome, type OutcomeFacts } from '@sanaga/domain';
import { useListRequestRefundsQuery } from '../../api/api.generated';

/** For a request's customer, who may also ask whether its refund has been sent. */
export function useOwnOutcome(request: OutcomeFacts & { id: string }): Outcome {
  const skip = outcomeOf(request).refund === null;
  const { currentData } = useListRequestRefundsQuery({ id: request.id }, { skip });
  return outcomeOf({ ...request, refunds: currentData?.items });
}
