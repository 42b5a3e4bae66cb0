import { Typography } from 'antd';
import { useFormats } from '../../../shared/i18n/use-formats';
import type { RequestProps } from '../../../shared/request-detail/reader';
import { useTexts } from '../texts';

/** What became of each official fee that was proposed for the request. */
export function OfficialFees({ request }: RequestProps) {
  const t = useTexts();
  const { francs } = useFormats();
  return request.supplements
    .filter(({ kind }) => kind === 'official_fee')
    .map(({ id, amountCents, status }) => (
      <div key={id}>
        <Typography.Text strong>
          {t('fees.title', { amount: francs(amountCents, 'CFA') })}
        </Typography.Text>
        <div>{t(`fees.${status}`)}</div>
      </div>
    ));
}
