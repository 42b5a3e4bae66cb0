import { ClockCircleOutlined } from '@ant-design/icons';
import { Typography } from 'antd';
import { useFormats } from '../../shared/i18n/use-formats';
import type { RequestProps } from '../../shared/request-detail/reader';
import { useTexts } from './texts';

/** What happens by itself, and when. */
export function DeadlineNote({ request: { deadline } }: RequestProps) {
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
