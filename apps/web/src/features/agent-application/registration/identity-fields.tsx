import {
  APPLICATION_TEXT_LIMITS,
  ID_TYPES,
  IMAGE_FORMATS,
  MAX_AGENT_FILE_MB,
  MAX_CERTIFICATIONS,
} from '@sanaga/domain';
import { Form, Radio } from 'antd';
import { api } from '../../../api/api.generated';
import { FilesInput } from '../../../shared/uploads/files-input';
import { useTexts } from '../texts';
import { FieldGroup, TextField } from './form-parts';
import styles from './registration.module.css';

const SIDES = ['idFront', 'idBack'] as const;

export function IdentityFields({ onBusyChange }: { onBusyChange: (isBusy: boolean) => void }) {
  const t = useTexts();
  const uploads = {
    endpoint: api.endpoints.uploadApplicationFile,
    maxSizeMb: MAX_AGENT_FILE_MB,
    titles: { file_too_large: t('register.fileTooLarge'), file_format: t('register.fileType') },
    onBusyChange,
  };
  return (
    <FieldGroup title={t('register.identity')} hint={t('register.identityHint')}>
      <Form.Item name="idType" label={t('fields.idType')} rules={[{ required: true }]}>
        <Radio.Group
          aria-label={t('fields.idType')}
          options={ID_TYPES.map((value) => ({ value, label: t(`idTypes.${value}`) }))}
        />
      </Form.Item>
      <TextField
        name="idNumber"
        label={t('fields.idNumber')}
        maxLength={APPLICATION_TEXT_LIMITS.idNumber}
      />
      <div className={styles.pair}>
        {SIDES.map((side) => (
          <Form.Item
            key={side}
            name={`${side}FileId`}
            label={t(`fields.${side}`)}
            rules={[{ required: true, type: 'array' }]}
          >
            <FilesInput {...uploads} formats={IMAGE_FORMATS} />
          </Form.Item>
        ))}
      </div>
      <Form.Item
        name="certificationFileIds"
        label={t('fields.certifications')}
        extra={t('register.certificationsHint', { count: MAX_CERTIFICATIONS })}
      >
        <FilesInput {...uploads} maxFiles={MAX_CERTIFICATIONS} />
      </Form.Item>
    </FieldGroup>
  );
}
