import type { Ending } from '@sanaga/domain';
import { Alert, type AlertProps } from 'antd';
import type { ReactNode } from 'react';
import { useTexts } from './texts';

const TYPES: Partial<Record<Ending, AlertProps['type']>> = {
  delivered: 'success',
  unobtainable: 'warning',
  rejected: 'warning',
};

/** Tells a customer how their request ended. */
export function EndingNotice({ ending, children }: { ending: Ending; children?: ReactNode }) {
  const t = useTexts();
  return (
    <Alert
      showIcon
      role="status"
      type={TYPES[ending] ?? 'info'}
      styles={{ title: { fontSize: 'inherit' } }}
      title={t(`endings.${ending}`)}
      description={children}
    />
  );
}
