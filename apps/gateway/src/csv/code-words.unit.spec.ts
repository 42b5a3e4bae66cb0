import { requestStatusOf } from './code-words.js';

test.each([
  ['released', 'Livrée'],
  ['partially_refunded', 'Clôturée'],
] as const)('a delivered request that is %s is exported as "%s"', (paymentStatus, words) => {
  expect(requestStatusOf({ status: 'delivered', paymentStatus }, 'fr')).toMatchObject({
    code: 'delivered',
    words,
  });
});
