import { Typography } from 'antd';
import { useFormats } from '../i18n/use-formats';
import { Section } from '../ui/section';
import { lastNote } from './notes/last-note';
import { Quotation } from './notes/quotation';
import type { RequestProps } from './reader';
import { useTexts } from './texts';

/** The agent's last word on how the work goes. The history has the earlier ones. */
export function LatestNote({ request }: RequestProps) {
  const t = useTexts();
  const formats = useFormats();
  const note = lastNote(request, 'progress_noted', 'reported_unobtainable');
  if (!note) return null;
  return (
    <Section
      title={t('latestNote')}
      extra={
        <Typography.Text type="secondary">{formats.dayAndTime(note.createdAt)}</Typography.Text>
      }
    >
      <Quotation note={note} />
    </Section>
  );
}
