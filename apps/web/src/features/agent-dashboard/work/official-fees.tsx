import { Typography } from 'antd';
import { useFormats } from '../../../shared/i18n/use-formats';
import type { RequestProps } from '../../../shared/request-detail/reader';
import { useTexts } from '../texts';

/** What became of each official fee that the present agent proposed. */
export function OfficialFees({ request }: RequestProps) {
  const t = useTexts();
  const { francs } = useFormats();
  const assignedAt =
    request.history.findLast(({ change }) => change === 'assigned')?.changedAt ?? '';
  return request.supplements
    .filter(({ kind, createdAt }) => kind === 'official_fee' && createdAt >= assignedAt)
    .map(({ id, amountCents, status }) => (
      <div key={id}>
        <Typography.Text strong>
          {t('fees.title', { amount: francs(amountCents, 'CFA') })}
        </Typography.Text>
        <div>{t(`fees.${status}`)}</div>
      </div>
    ));
}
