import type { ReactElement } from 'react';
import { useTexts } from './texts';

type Name = Parameters<ReturnType<typeof useTexts>>[0];

function Text({ name }: { name: Name }) {
  return useTexts()(name);
}

const textOf = (name: Name): ReactElement => <Text key={name} name={name} />;

/** For toasts that outlast a sign-in, after which the page takes the account's language. */
export const ARRIVAL_TEXTS = {
  notVerified: textOf('notVerified'),
  notVerifiedText: textOf('notVerifiedText'),
  passwordRemoved: textOf('google.passwordRemoved'),
  passwordRemovedText: textOf('google.passwordRemovedText'),
  googleWelcome: textOf('google.welcome'),
};
