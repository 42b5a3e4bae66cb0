export const ORDER_LIMITS = {
  documents: 12,
  followUpsPerDocument: 3,
  extrasPerDocument: 6,
  extraQuantity: 20,
  filesPerDocument: 20,
};
