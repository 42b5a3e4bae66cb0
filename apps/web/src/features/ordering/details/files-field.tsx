import { Button, Flex, Form } from 'antd';
import type { Ref } from 'react';
import {
  api,
  useRemoveRequestFileMutation,
  type RequestFile,
  type StoredFile,
  type SupportingDocument,
} from '../../../api/api.generated';
import { useFormats } from '../../../shared/i18n/use-formats';
import { FilesInput } from '../../../shared/uploads/files-input';
import { distinct, filesOf } from '../order/order-files';
import type { Item, OrderValues } from '../order/order-values';
import styles from '../ordering.module.css';
import { useTexts } from '../texts';

interface ReusingInputProps {
  asked: SupportingDocument;
  /** The files of this order and of earlier ones. */
  known: RequestFile[];
  onBusyChange?: (isBusy: boolean) => void;
  /** The form scrolls here to show an error, since the file input itself is hidden. */
  ref?: Ref<HTMLElement>;
  id?: string;
  value?: StoredFile[];
  onChange?: (files: StoredFile[]) => void;
}

/** Takes new files, and offers those that were given for the same purpose before. */
function ReusingInput({ asked, known, ref, ...input }: ReusingInputProps) {
  const t = useTexts();
  const form = Form.useFormInstance<OrderValues>();
  const [removeFile] = useRemoveRequestFileMutation();
  const { value = [], onChange } = input;
  const offered = distinct(known.filter(({ category }) => category === asked.name)).filter(
    ({ id }) => value.length < asked.maxFiles && !value.some((file) => file.id === id),
  );

  /** The server keeps a file that an earlier order has. */
  function discardIfUnused({ id }: StoredFile) {
    const kept = filesOf(form.getFieldsValue(true) as OrderValues);
    if (!kept.some((file) => file.id === id)) void removeFile({ id });
  }

  return (
    <Flex ref={ref} vertical gap={8} tabIndex={-1}>
      {offered.map((file) => (
        <Button key={file.id} className={styles.offer} onClick={() => onChange?.([...value, file])}>
          {t('details.useAgain', { name: file.fileName })}
        </Button>
      ))}
      <FilesInput
        {...input}
        endpoint={api.endpoints.uploadRequestFile}
        formats={asked.acceptedFormats}
        maxSizeMb={asked.maxSizeMb}
        maxFiles={asked.maxFiles}
        onRemoved={discardIfUnused}
      />
    </Flex>
  );
}

export function FilesField({ path, ...input }: ReusingInputProps & { path: Item['path'] }) {
  const { label, description, required } = useFormats().localize(input.asked);
  return (
    <Form.Item name={path} label={label} extra={description} rules={[{ required, type: 'array' }]}>
      <ReusingInput {...input} />
    </Form.Item>
  );
}
