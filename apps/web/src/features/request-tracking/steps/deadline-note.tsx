import { ClockCircleOutlined } from '@ant-design/icons';
import { Typography } from 'antd';
import type { Deadline } from '../../../api/api.generated';
import { useFormats } from '../../../shared/i18n/use-formats';
import { useTexts } from '../texts';

/** What happens by itself, and when. */
export function DeadlineNote({ deadline }: { deadline: Deadline | null }) {
  const t = useTexts();
  const formats = useFormats();
  if (!deadline) return null;
  return (
    <Typography.Text type="secondary">
      <ClockCircleOutlined aria-hidden />{' '}
      {t(`deadlines.${deadline.kind}`, { date: formats.dayAndTime(deadline.at) })}
    </Typography.Text>
  );
}
