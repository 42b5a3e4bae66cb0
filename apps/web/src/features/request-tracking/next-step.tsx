import { outcomeOf } from '@sanaga/domain';
import type { ComponentType } from 'react';
import type { RequestAction } from '../../api/api.generated';
import type { RequestProps } from '../../shared/request-detail/reader';
import { AnswerAgent } from './answer-agent';
import { ConfirmReceipt } from './confirm-receipt';
import { DeadlineNote } from './deadline-note';
import { News } from './news';
import { RateAgent } from './rate-agent';
import { ScanCheck } from './scan-check';

const PROMPTS: [RequestAction, ComponentType<RequestProps>][] = [
  // The payment panel above does the asking.
  ['pay', DeadlineNote],
  ['answer_information', AnswerAgent],
  ['approve_scan', ScanCheck],
  ['confirm_receipt', ConfirmReceipt],
  ['rate_agent', RateAgent],
];

/** What waits for the customer, or else where things stand. */
export function NextStep({ request }: RequestProps) {
  const prompts = PROMPTS.filter(([action]) => request.actions.includes(action));
  const { ending } = outcomeOf(request);
  const isUnusual = request.isDisputed || request.isFrozen || (ending && ending !== 'delivered');
  return (
    <>
      {(prompts.length === 0 || isUnusual) && <News request={request} />}
      {prompts.map(([action, Prompt]) => (
        <Prompt key={action} request={request} />
      ))}
    </>
  );
}
