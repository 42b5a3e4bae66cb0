export const en = {
  title: 'Unfinished requests',
  saved: 'Saved {{time}}',
  resume: 'Continue',
  discard: 'Discard',
  discardOf: 'Discard the draft: {{name}}',
  confirm: 'Discard this draft and its files?',
  discarded: 'Draft discarded',
  loadNewer: 'Load the newer draft',
  keepThis: 'Keep this version',
  otherIsReplaced: 'The version that you choose replaces the other.',
};
