export const en = {
  total: 'Total',
  kinds: {
    express: 'Express',
    shipping: 'Shipping',
    hand_over: 'Passing the papers on',
    official_fee: 'Official fee',
    unused: 'No longer needed, and refunded',
  },
  handOverFrom: 'Passing the papers on from {{town}}',
};
