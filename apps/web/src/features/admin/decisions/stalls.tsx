import { Alert } from 'antd';
import { useFormats } from '../../../shared/i18n/use-formats';
import type { RequestProps } from '../../../shared/request-detail/reader';
import { useTexts } from './texts';

/** What admins have been asked to step in for. */
export function Stalls({ request }: RequestProps) {
  const t = useTexts();
  const formats = useFormats();
  return request.waits
    .filter(({ isStalled }) => isStalled)
    .map(({ kind, dueAt }) => (
      <Alert
        key={kind}
        showIcon
        role="status"
        type="warning"
        title={t(`stalls.${kind}`)}
        description={t('stalledSince', { date: formats.dayAndTime(dueAt) })}
        style={{ width: '100%' }}
      />
    ));
}
