import { Flex, Timeline, Typography } from 'antd';
import type { HistoryEntry } from '../../api/api.generated';
import { useFormats } from '../i18n/use-formats';
import { Quotation } from './notes/quotation';
import type { RequestProps } from './reader';
import { useTexts } from './texts';

/** Newest first. */
export function History({ request: { history } }: RequestProps) {
  const items = history.map((entry, key) => ({ key, content: <Entry entry={entry} /> }));
  return <Timeline items={items.toReversed()} style={{ marginTop: 8 }} />;
}

function Entry({ entry }: { entry: HistoryEntry }) {
  const t = useTexts();
  const formats = useFormats();
  return (
    <Flex vertical>
      <Typography.Text strong>{t(`changes.${entry.change}`)}</Typography.Text>
      <Typography.Text type="secondary">
        <time dateTime={entry.changedAt}>{formats.dayAndTime(entry.changedAt)}</time>
      </Typography.Text>
      {entry.message && <Quotation note={entry.message} />}
      {entry.adminNotes && (
        <Typography.Text italic>{t('adminNotes', { notes: entry.adminNotes })}</Typography.Text>
      )}
    </Flex>
  );
}
