import { useListPaymentMethodsQuery, type Payment } from '../../api/api.generated';
import { BILL_CALLS, type OwnBill } from './own-bill';
import { PayByProvider } from './pay-by-provider';
import { PayByTransfer } from './pay-by-transfer';
import { isOpenPrompt, isUnderWay } from './payment-news';
import { PlatformNumbers } from './platform-numbers';
import { ShareLink } from './share-link';

/** The ways to pay a bill. They are hidden while one of its `payments` may still pay it. */
export function PayBill({ bill, payments }: { bill: OwnBill; payments: Payment[] }) {
  const methods = useListPaymentMethodsQuery().data?.forPayments ?? [];
  const { id, kind, amountCents } = bill;
  const payable = { name: id, amountCents, target: { id }, endpoint: BILL_CALLS[kind].pay };
  if (payments.some(isUnderWay)) return bill.linkToken && <ShareLink bill={bill} />;
  return (
    <>
      <ShareLink bill={bill} />
      <PayByProvider
        payable={payable}
        offered={methods}
        isPromptOpen={payments.some((payment) => isOpenPrompt(payment) && !payment.linkId)}
      />
      <PayByTransfer payable={payable} numbers={<PlatformNumbers />} />
    </>
  );
}
