import { ScrollRestoration, useNavigation } from 'react-router-dom';
import { useOptionalAccount } from '../shared/session/session-context';
import { AccountPrompts } from './account-prompts';
import { Guard } from './guard/guard';
import { LiveConnection } from './live-connection';
import styles from './root.module.css';

export function Root() {
  const account = useOptionalAccount();
  const isNavigating = useNavigation().state !== 'idle';
  return (
    <>
      {isNavigating && <div className={styles.progress} aria-hidden />}
      {account && <LiveConnection key={account.profile.id} />}
      <Guard />
      {account && <AccountPrompts />}
      <ScrollRestoration />
    </>
  );
}
