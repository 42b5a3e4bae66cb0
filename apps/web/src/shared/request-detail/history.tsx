import { outcomeOf } from '@sanaga/domain';
import { Flex, Timeline, Typography } from 'antd';
import type { HistoryEntry } from '../../api/api.generated';
import { useFormats } from '../i18n/use-formats';
import { RequestStatusTag } from '../ui/status-tags';
import { FieldEdits } from './field-edits';
import { Quotation } from './notes/quotation';
import type { ReadRequestProps } from './reader';
import { useTexts } from './texts';

/** Newest first. */
export function History(props: ReadRequestProps) {
  const items = props.request.history.map((entry, key) => ({
    key,
    content: <Entry {...props} entry={entry} />,
  }));
  return <Timeline items={items.toReversed()} style={{ marginTop: 8 }} />;
}

function Entry({ request, reader, entry }: ReadRequestProps & { entry: HistoryEntry }) {
  const t = useTexts();
  const formats = useFormats();
  const { change, actor, fromStatus, toStatus } = entry;
  const isDecision = change === 'dispute_resolved' && toStatus === 'delivered';
  const reached = change === 'handed_over' ? change : toStatus;
  const status = isDecision ? outcomeOf(request).status : reached;

  function title() {
    if (change !== 'assigned' || actor === 'agent') return t(`changes.${change}`);
    return t(fromStatus === 'pending' ? 'assignedByAdmin' : 'reassigned');
  }

  function actorName() {
    if (actor === 'system') return t('automatic');
    return actor === 'customer' && reader === 'customer' ? t('parties.you') : t(`parties.${actor}`);
  }

  return (
    <Flex vertical>
      <Flex align="center" gap="0 8px" wrap>
        <Typography.Text strong>{title()}</Typography.Text>
        {status !== fromStatus && <RequestStatusTag status={status} />}
      </Flex>
      <Typography.Text type="secondary">
        {actorName()} ·{' '}
        <time dateTime={entry.changedAt}>{formats.dayAndTime(entry.changedAt)}</time>
      </Typography.Text>
      <FieldEdits request={request} edits={entry.edits} />
      {entry.message && <Quotation note={entry.message} />}
      {entry.adminNotes && (
        <Typography.Text italic>{t('adminNotes', { notes: entry.adminNotes })}</Typography.Text>
      )}
    </Flex>
  );
}
