import type { Outcome } from '@sanaga/domain';
import { useFormats } from '../../shared/i18n/use-formats';
import type { RequestProps } from '../../shared/request-detail/reader';
import { useTexts } from './texts';

/** Where the customer's money is, in a sentence or two. */
export function MoneyNews({ request, outcome }: RequestProps & { outcome: Outcome }) {
  const t = useTexts();
  const { francs } = useFormats();
  const { money, refund, agentPay } = outcome;
  if (money === 'unpaid' || money === 'held' || money === 'released') {
    return <div>{t(`money.${money}`)}</div>;
  }
  return (
    <div>
      {refund && t(`money.refunds.${refund}`, { amount: francs(request.refundedCents) })}{' '}
      {agentPay === 'earned' && t('money.restReleased')}
    </div>
  );
}
