import { Typography } from 'antd';
import { useFormats } from '../i18n/use-formats';

interface MoneyProps {
  cents: number;
  /** Customers read XAF with the euro beside it; agents and admins read CFA. */
  reader?: 'customer' | 'agent' | 'admin';
}

export function Money({ cents, reader = 'customer' }: MoneyProps) {
  const { francs, euros } = useFormats();
  return (
    <span style={{ fontVariantNumeric: 'tabular-nums' }}>
      {francs(cents, reader === 'customer' ? 'XAF' : 'CFA')}
      {reader === 'customer' && cents !== 0 && (
        <>
          {' '}
          <Typography.Text type="secondary" style={{ fontWeight: 400, whiteSpace: 'nowrap' }}>
            ({euros(cents)})
          </Typography.Text>
        </>
      )}
    </span>
  );
}
