export const en = {
  export: 'Export CSV',
  limit: 'This list as it is filtered, up to {{rows}} rows',
  failed: 'Export failed',
};
