import { Alert } from 'antd';
import type { Message, RequestDetails } from '../../api/api.generated';
import { useFormats } from '../../shared/i18n/use-formats';
import { lastNote } from '../../shared/request-detail/notes/last-note';
import { Quotation } from '../../shared/request-detail/notes/quotation';
import type { RequestProps } from '../../shared/request-detail/reader';
import { useTexts } from './texts';
import type { en } from './texts/en';

interface Hint {
  key: keyof typeof en.hints;
  isWarning?: boolean;
  note?: Message;
}

function hintOf(request: RequestDetails): Hint | undefined {
  const { status, deadline, actions } = request;
  if (request.isDisputed) return { key: 'frozen', isWarning: true };
  if (request.isReportedUnobtainable) return { key: 'reported' };
  if (request.needsInformation) return { key: 'awaitsAnswer' };
  if (deadline?.kind === 'scan_check_end') return { key: 'awaitsScanCheck' };
  if (deadline?.kind === 'release') return { key: 'awaitsRelease' };

  // The client's last word stands until the agent takes another step.
  const note = lastNote(
    request,
    'correction_requested',
    'information_given',
    'certified',
    'shipped',
    'dispute_resolved',
  );
  if (note?.change === 'correction_requested') return { key: 'correct', isWarning: true, note };
  if (note?.change === 'information_given') return { key: 'answered', note };
  return status === 'processing' && !actions.includes('certify') ? { key: 'needsCopy' } : undefined;
}

/** What the assignment waits for. */
export function WorkHint({ request }: RequestProps) {
  const t = useTexts();
  const formats = useFormats();
  const hint = hintOf(request);
  if (!hint) return null;
  const date = request.deadline ? formats.dayAndTime(request.deadline.at) : '';
  return (
    <Alert
      role="status"
      type={hint.isWarning ? 'warning' : 'info'}
      title={t(`hints.${hint.key}`, { date })}
      description={hint.note && <Quotation note={hint.note} />}
      styles={{ title: { fontSize: 'inherit' } }}
      style={{ padding: '8px 12px' }}
    />
  );
}
