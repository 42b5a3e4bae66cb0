import { Card, Form, Typography } from 'antd';
import {
  api,
  useRemoveRequestFileMutation,
  type SupportingDocument,
} from '../../../api/api.generated';
import { useFormats } from '../../../shared/i18n/use-formats';
import { FilesInput } from '../../../shared/uploads/files-input';
import { useTexts } from '../texts';

interface DocumentsSectionProps {
  documents: SupportingDocument[];
  onBusyChange: (isBusy: boolean) => void;
}

export function DocumentsSection({ documents, onBusyChange }: DocumentsSectionProps) {
  const t = useTexts();
  const { localize } = useFormats();
  const [removeFile] = useRemoveRequestFileMutation();
  if (documents.length === 0) return null;
  return (
    <Card title={t('form.documents')}>
      <Typography.Paragraph type="secondary">{t('form.documentsHint')}</Typography.Paragraph>
      {documents.map(localize).map(({ name, label, description, required, ...limits }) => (
        <Form.Item
          key={name}
          name={['files', name]}
          label={label}
          extra={description}
          rules={[{ required, type: 'array' }]}
        >
          <FilesInput
            endpoint={api.endpoints.uploadRequestFile}
            formats={limits.acceptedFormats}
            maxSizeMb={limits.maxSizeMb}
            maxFiles={limits.maxFiles}
            onBusyChange={onBusyChange}
            onRemoved={({ id }) => void removeFile({ id })}
          />
        </Form.Item>
      ))}
    </Card>
  );
}
