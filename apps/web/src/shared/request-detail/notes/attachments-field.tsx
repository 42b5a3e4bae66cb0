import { Form } from 'antd';
import { api, type StoredFile } from '../../../api/api.generated';
import { FilesInput } from '../../uploads/files-input';

const MAX_ATTACHMENTS = 5;

export interface Attached {
  files?: StoredFile[];
}

export const fileIdsOf = ({ files = [] }: Attached): string[] => files.map(({ id }) => id);

/** For `useAction`, which then shows a refusal of the files beside this field. */
export const ATTACHMENT_FIELDS = { fileIds: 'files' };

interface AttachmentsFieldProps {
  label: string;
  /** The message when there is none, if one is required. */
  whenMissing?: string;
  onBusyChange: (isBusy: boolean) => void;
}

export function AttachmentsField({ label, whenMissing, onBusyChange }: AttachmentsFieldProps) {
  return (
    <Form.Item
      name="files"
      label={label}
      rules={whenMissing ? [{ required: true, type: 'array', message: whenMissing }] : []}
    >
      <FilesInput
        endpoint={api.endpoints.uploadRequestFile}
        maxFiles={MAX_ATTACHMENTS}
        onBusyChange={onBusyChange}
      />
    </Form.Item>
  );
}
