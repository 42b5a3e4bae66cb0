import type { ComponentType } from 'react';
import type { CustomerTaskKind } from '../../../api/api.generated';
import type { RequestProps } from '../../../shared/request-detail/reader';
import { AuthorisationCard } from '../papers/authorisation-card';
import { AnswerAgent } from '../steps/answer-agent';
import { arrivalsOf, ConfirmReceipt } from '../steps/confirm-receipt';
import { ConfirmTown } from '../steps/confirm-town';
import { RateAgent } from '../steps/rate-agent';
import { ScanCheck } from '../steps/scan-check';
import { Supplements } from '../steps/supplements';
import type { OrderProps } from './order-props';
import { WithRequest } from './with-request';

const PROMPTS: Partial<Record<CustomerTaskKind, ComponentType<RequestProps>>> = {
  confirm_town: ConfirmTown,
  answer: AnswerAgent,
  check_scan: ScanCheck,
  sign_letter: AuthorisationCard,
};

/** Everything that waits for the customer, to be done here and not on each document's page. */
export function OrderSteps({ order }: OrderProps) {
  return (
    <>
      <Supplements order={order} supplements={order.supplements} />
      {order.tasks.map(({ kind, requestId }) => {
        const prompt = PROMPTS[kind];
        return (
          prompt && requestId && <WithRequest key={kind + requestId} id={requestId} show={prompt} />
        );
      })}
      {arrivalsOf(order).map((arrival) => (
        <ConfirmReceipt key={arrival.id} order={order} arrival={arrival} />
      ))}
    </>
  );
}

/** An agent is rated once for a job, and the order's page asks for one rating at a time. */
export function NextRating({ order: { stage, requests } }: OrderProps) {
  const unrated = requests.find(({ actions }) => actions.includes('rate_agent'));
  return (
    stage === 'completed' &&
    unrated && <WithRequest key={unrated.id} id={unrated.id} show={RateAgent} />
  );
}
