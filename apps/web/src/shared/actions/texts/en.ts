export const en = {
  unknown: {
    title: 'We do not know yet whether this went through',
    text: 'What you sent ({{time}}) got no answer. We are finding out as soon as the server can be reached.',
  },
  done: {
    title: 'This went through',
    text: 'What you sent ({{time}}) was carried out. There is no need to send it again.',
  },
  withdrawn: {
    title: 'This did not go through',
    text: 'What you sent ({{time}}) was not carried out, and will not be. You can send it again.',
  },
  refreshed: {
    title: 'This may have gone through',
    text: 'What you sent ({{time}}) got no answer. {{advice}}',
  },
  advice: {
    page: 'The page is up to date again: check it before you try again.',
    password: 'Your password may have changed. Try the new password first.',
    recoveryCodes: 'Your earlier recovery codes may no longer work. Create new ones.',
    message: 'Look for our message before you ask for another.',
  },
};
