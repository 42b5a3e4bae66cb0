import type { ReactNode } from 'react';
import styles from './landing.module.css';

interface BandProps {
  title: string;
  text?: ReactNode;
  raised?: boolean;
  children: ReactNode;
}

export function Band({ title, text, raised, children }: BandProps) {
  return (
    <section className={styles.band} data-raised={raised}>
      <header className={styles.heading}>
        <h2>{title}</h2>
        {text && <p>{text}</p>}
      </header>
      {children}
    </section>
  );
}
