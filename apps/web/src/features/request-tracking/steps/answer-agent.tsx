import { Button, Flex, Typography } from 'antd';
import { api } from '../../../api/api.generated';
import { useDialogs } from '../../../shared/actions/use-dialogs';
import { useFormats } from '../../../shared/i18n/use-formats';
import { dueAtOf } from '../../../shared/request-detail/due-at';
import { lastNote } from '../../../shared/request-detail/notes/last-note';
import { NoteDialog } from '../../../shared/request-detail/notes/note-dialog';
import { Quotation } from '../../../shared/request-detail/notes/quotation';
import type { RequestProps } from '../../../shared/request-detail/reader';
import { Prompt } from './prompt';
import { useTexts } from '../texts';

export function AnswerAgent({ request }: RequestProps) {
  const t = useTexts();
  const formats = useFormats();
  const dialogs = useDialogs<'answer'>();
  const question = lastNote(request, 'information_asked');
  const dueAt = dueAtOf(request, 'answer');
  // A reported town is a question too, and has its own two answers.
  if (!question || request.reportedTown) return null;
  return (
    <Prompt title={t('answer.needed')} about={request}>
      <Quotation note={question} />
      {dueAt && (
        <Typography.Text type="secondary">
          {t('answer.waiting', { date: formats.dayAndTime(dueAt) })}
        </Typography.Text>
      )}
      <Flex>
        <Button type="primary" onClick={() => dialogs.open('answer')}>
          {t('answer.title')}
        </Button>
      </Flex>
      <NoteDialog
        {...dialogs.control('answer')}
        request={request}
        name={`answer-${question.id}`}
        endpoint={api.endpoints.answerInformation}
        wording={(part) => (part === 'text' ? question.body : t(`answer.${part}`))}
      />
    </Prompt>
  );
}
