import { becomes, chargeBack, paidThrough, refundBecomes, sandbox, stack } from '@sanaga/testing';

test('a chargeback, a late win and a dashboard refund that no webhook reports are found by polling', async () => {
  const [opened, won, refunded] = await Promise.all([
    paidThrough('card'),
    paidThrough('card'),
    paidThrough('card'),
  ]);
  await chargeBack(opened.payment, 'needs_response', 'never');
  await chargeBack(won.payment, 'lost');
  await refundBecomes(won.customer, won.request, 'charged_back');
  await chargeBack(won.payment, 'won', 'never');
  const inDashboard = `/stripe/payments/${refunded.payment.transactionReference}/refund`;
  await sandbox(inDashboard, { amount: 35_000, callback: 'never' });

  // A replica polls as it starts.
  const replica = await stack.startReplica('credits');
  await Promise.all([
    becomes(opened.customer, opened.path, { isFrozen: true }),
    refundBecomes(won.customer, won.request, 'completed'),
    refundBecomes(refunded.customer, refunded.request, 'completed'),
  ]).finally(replica.stop);
});
