import { Form } from 'antd';
import { useState } from 'react';
import type { NewMessage } from '../../../api/api.generated';
import { useAction, type Mutation } from '../../actions/use-action';
import { ATTACHMENT_FIELDS, fileIdsOf, type Attached } from './attachments-field';

export type NoteEndpoint = Mutation<{ id: string; newMessage: NewMessage }, unknown>;

interface Note extends Attached {
  body: string;
}

/** An action on a request that takes words and files. `formProps` are for its `DraftForm`. */
export function useNote(
  endpoint: NoteEndpoint,
  id: string,
  options: { success?: string; onSuccess?: () => void },
) {
  const [form] = Form.useForm<Note>();
  const [isUploading, setIsUploading] = useState(false);
  const { run, isRunning } = useAction(endpoint, { ...options, form, fields: ATTACHMENT_FIELDS });
  const onSend = (note: Note, keyed: object) =>
    run({ id, newMessage: { body: note.body, fileIds: fileIdsOf(note) }, ...keyed });
  return { formProps: { form, onSend }, isRunning, isUploading, setIsUploading };
}
