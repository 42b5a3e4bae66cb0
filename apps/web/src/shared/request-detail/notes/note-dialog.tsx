import { ActionDialog, type DialogControl } from '../../actions/action-dialog';
import { DraftForm } from '../../forms/draft-form';
import type { RequestProps } from '../reader';
import { useTexts } from '../texts';
import { AttachmentsField } from './attachments-field';
import { useNote, type NoteEndpoint } from './use-note';
import { WordsField } from './words-field';

interface NoteDialogProps extends RequestProps, DialogControl {
  /** Tells its draft from the request's others. */
  name: string;
  endpoint: NoteEndpoint;
  wording: (part: 'title' | 'text' | 'words' | 'files' | 'send' | 'sent') => string;
  needsFile?: boolean;
}

export function NoteDialog(props: NoteDialogProps) {
  const { request, name, endpoint, wording, needsFile, ...dialog } = props;
  const t = useTexts();
  const note = useNote(endpoint, request.id, {
    success: wording('sent'),
    onSuccess: dialog.onClose,
  });
  return (
    <ActionDialog
      {...dialog}
      title={wording('title')}
      text={wording('text')}
      confirm={wording('send')}
      onConfirm={note.formProps.form.submit}
      isRunning={note.isRunning}
      disabled={note.isUploading}
    >
      <DraftForm name={`${name}-${request.id}`} {...note.formProps}>
        <WordsField name="body" label={wording('words')} whenMissing={t('wordsMissing')} />
        <AttachmentsField
          label={wording('files')}
          whenMissing={needsFile ? t('fileMissing') : undefined}
          onBusyChange={note.setIsUploading}
        />
      </DraftForm>
    </ActionDialog>
  );
}
