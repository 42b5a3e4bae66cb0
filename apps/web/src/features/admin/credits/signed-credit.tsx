import { Typography } from 'antd';
import { useFormats } from '../../../shared/i18n/use-formats';
import { Unbroken } from '../lists/cells';

export function SignedCredit({ cents }: { cents: number }) {
  const { francs } = useFormats();
  return (
    <Typography.Text strong type={cents > 0 ? 'success' : undefined}>
      <Unbroken>{`${cents > 0 ? '+' : '−'}${francs(Math.abs(cents), 'CFA')}`}</Unbroken>
    </Typography.Text>
  );
}
