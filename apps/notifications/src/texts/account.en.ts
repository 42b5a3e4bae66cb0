export const accountEn = {
  verifyEmail: {
    title: 'Verify your email address',
    body: 'Welcome to Sanaga. Verify your email address, and you can order your first document.',
    next: 'This link works once, until {{expiresAt, time}} (Cameroon time). If you did not sign up, ignore this email.',
    action: 'Verify my email address',
  },
  resetPassword: {
    title: 'Reset your password',
    body: 'Someone has asked to reset the password of your account.',
    next: 'This link works once, until {{expiresAt, time}} (Cameroon time). If it was not you, ignore this email: your password stays the same.',
    action: 'Choose a new password',
  },
  confirmEmailChange: {
    title: 'Confirm your new email address',
    body: 'Someone has asked to use this address for their Sanaga account.',
    next: 'This link works once, until {{expiresAt, time}} (Cameroon time). If it was not you, ignore this email.',
    action: 'Confirm this address',
  },
  emailChanged: {
    title: 'Your email address was changed',
    body: 'Since {{at, time}} (Cameroon time), your account has a new email address.',
    next: 'If this was you, sign in with the new address from now on. If not, contact us at once.',
    action: 'Go to Sanaga',
  },
  passwordChanged: {
    title: 'Your password was changed',
    body: 'The password of your account was changed on {{at, time}} (Cameroon time).',
    next: 'If this was you, there is nothing to do. If not, reset your password at once from the sign-in page.',
    action: 'Go to the sign-in page',
  },
  newSignIn: {
    title: 'New sign-in to your account',
    body: 'Someone signed in to your account on {{at, time}} (Cameroon time).',
    next: 'If this was you, there is nothing to do. If not, change your password and sign out the devices that you do not know.',
    action: 'Review your account',
  },
  authenticatorAdded: {
    title: 'An authenticator app was added to your account',
    body: 'Signing in can now be confirmed with a code from an authenticator app.',
    next: 'If this was you, there is nothing to do. If not, change your password and sign out the devices that you do not know.',
    action: 'Review your account',
  },
  authenticatorRemoved: {
    title: 'An authenticator app was removed from your account',
    body: 'Its codes no longer confirm a sign-in.',
    next: 'If this was you, there is nothing to do. If not, change your password and sign out the devices that you do not know.',
    action: 'Review your account',
  },
  phoneFactorAdded: {
    title: 'A phone was added to your account',
    body: 'Signing in can now be confirmed with a code sent by SMS.',
    next: 'If this was you, there is nothing to do. If not, change your password and sign out the devices that you do not know.',
    action: 'Review your account',
  },
  phoneFactorRemoved: {
    title: 'A phone was removed from your account',
    body: 'It no longer receives codes to confirm a sign-in.',
    next: 'If this was you, there is nothing to do. If not, change your password and sign out the devices that you do not know.',
    action: 'Review your account',
  },
  deletionRefused: {
    title: 'Your account was not deleted',
    body: 'A request or a payment was opened just as you asked us to delete your account. Nothing has been erased.',
    next: 'Sign in to see what is still open. Once it is settled, you can ask again.',
    action: 'See what is open',
  },
  accountDeleted: {
    title: 'Your account has been deleted',
    body: 'As you asked, we have deleted your account, and are erasing your files and personal data.',
    next: 'Our financial records keep amounts, dates and transaction references, without your name. This is our last email to you.',
    action: 'Go to Sanaga',
  },
} as const;
