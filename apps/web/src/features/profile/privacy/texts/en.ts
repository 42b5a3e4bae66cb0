export const en = {
  export: {
    title: 'Your data',
    hint: 'Get a copy of what Sanaga holds about you.',
    contents:
      'One ZIP file holds your profile, requests, messages, payments and any agent application, with the files that you sent and the scans that you received.',
    open: 'Download my data',
    warning: 'The file may hold your identity documents. Keep it somewhere safe.',
    confirm: 'Download',
    done: 'Your data has been downloaded',
    failed: 'Your data could not be downloaded',
  },
  deletion: {
    title: 'Delete your account',
    hint: 'This cannot be undone.',
    erased:
      'We erase your profile, your files and scans, your messages, and the names and addresses in your requests.',
    kept: 'Our financial records keep each request’s type and town, and amounts, dates and transaction references, without your name.',
    notYet: 'Your account cannot be deleted yet',
    open: 'Delete my account',
    question: 'Delete your account?',
    warning:
      'You will be signed out everywhere. Download your data first if you want to keep your scans.',
    understood: 'I understand that this cannot be undone',
    creditLeft:
      'You still have {{amount}} of prepaid credit. To have it returned, contact us first. If you delete your account now, you give it up.',
    forfeit: 'I give up my {{amount}} of credit',
    tickFirst: 'Tick this box to continue',
    confirm: 'Delete for good',
    failed: 'Your account was not deleted',
  },
  closed: {
    title: 'Your account is being deleted',
    text: 'You have been signed out everywhere. We will confirm by email, usually within a minute.',
    home: 'Back to Home',
  },
};
