export const en = {
  version: 'Version {{version}}, in force since {{date}}',
  backHome: 'Back to Home',
  unavailable: 'This document cannot be shown at the moment.',
  notFound: {
    terms_of_service: 'Terms of Service Not Found',
    privacy_policy: 'Privacy Policy Not Found',
  },
  title: 'Our legal documents have changed',
  intro: 'Please read and accept the current versions to keep using Sanaga.',
  leave: 'Download your data or delete your account instead',
  readAll: 'Read in full',
  readLess: 'Show less',
  accept: 'Accept & Continue',
  signOut: 'Sign Out',
  accepted: 'Legal Documents Accepted',
  thanks: 'Thank you for accepting our legal documents.',
  saveFailed: 'Failed to save your acceptance. Please try again.',
};
