export const en = {
  title: 'Audit Log',
  search: 'Search by admin, user or ID',
  failed: 'Failed to fetch the audit log.',
  none: 'No entries found',
  action: 'Action',
  object: 'Object',
  actor: 'By',
  date: 'Date',
  commandLine: 'Command line',
};
