import { outcomeOf } from '@sanaga/domain';
import type { ComponentType } from 'react';
import type { RequestAction } from '../../api/api.generated';
import type { RequestProps } from '../../shared/request-detail/reader';
import { News } from './news';
import type { OrderProps } from './order/order-props';
import { AnswerAgent } from './steps/answer-agent';
import { arrivalsOf, ConfirmReceipt } from './steps/confirm-receipt';
import { ConfirmTown } from './steps/confirm-town';
import { DeadlineNote } from './steps/deadline-note';
import { RateAgent } from './steps/rate-agent';
import { ScanCheck } from './steps/scan-check';
import { Supplements } from './steps/supplements';

const PROMPTS: [RequestAction, ComponentType<RequestProps>][] = [
  ['dismiss_town', ConfirmTown],
  ['answer_information', AnswerAgent],
  ['approve_scan', ScanCheck],
  ['rate_agent', RateAgent],
];

/** What waits for the customer on one request, or else where it stands. */
export function NextStep({ request, order }: RequestProps & OrderProps) {
  const prompts = PROMPTS.filter(([action]) => request.actions.includes(action));
  const arrival = arrivalsOf(order).find(({ requests }) =>
    requests.some(({ id }) => id === request.id),
  );
  const { ending } = outcomeOf(request);
  const isUnpaid = request.actions.includes('pay');
  const isUnusual = request.isDisputed || request.isFrozen || (ending && ending !== 'delivered');
  const isQuiet = prompts.length === 0 && !arrival && !isUnpaid;
  return (
    <>
      {(isQuiet || isUnusual) && <News request={request} />}
      {isUnpaid && <DeadlineNote deadline={request.deadline} />}
      <Supplements
        order={order}
        supplements={request.orderSize > 1 ? request.supplements : order.supplements}
      />
      {arrival && <ConfirmReceipt order={order} arrival={arrival} />}
      {prompts.map(([action, Prompt]) => (
        <Prompt key={action} request={request} />
      ))}
    </>
  );
}
