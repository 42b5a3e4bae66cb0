import type { ReactElement } from 'react';
import { useTexts } from './texts';

type Name = Parameters<ReturnType<typeof useTexts>>[0];

function Text({ name }: { name: Name }) {
  return useTexts()(name);
}

/** For a toast that outlasts a sign-in, after which the page takes the account's language. */
export const inShownLanguage = (name: Name): ReactElement => <Text key={name} name={name} />;
