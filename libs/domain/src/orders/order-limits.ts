export const ORDER_LIMITS = {
  documents: 12,
  followUpsPerDocument: 3,
  extrasPerDocument: 6,
  filesPerDocument: 20,
};
