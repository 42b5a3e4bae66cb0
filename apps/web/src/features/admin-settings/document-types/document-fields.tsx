import { FILE_FORMATS, FORM_LIMITS, MAX_UPLOAD_MB } from '@sanaga/domain';
import { Form } from 'antd';
import { CheckboxGroup } from '../../../shared/forms/checkbox-group';
import { BilingualField, FlagField, Row, WholeField } from '../editing/fields';
import { useTexts } from '../texts';

const FORMATS = FILE_FORMATS.map((value) => ({ value, label: value.toUpperCase() }));

export function DocumentFields({ index }: { index: number }) {
  const t = useTexts();
  return (
    <>
      <BilingualField index={index} text="label" label={t('form.label')} />
      <BilingualField index={index} text="description" label={t('form.hint')} max={500} optional />
      <Row>
        <WholeField
          name={[index, 'maxFiles']}
          label={t('form.maxFiles')}
          max={FORM_LIMITS.filesPerDocument}
        />
        <WholeField
          name={[index, 'maxSizeMb']}
          label={t('form.maxSize')}
          max={MAX_UPLOAD_MB}
          unit="megabytes"
        />
      </Row>
      <Form.Item
        name={[index, 'acceptedFormats']}
        label={t('form.formats')}
        rules={[{ required: true, type: 'array', message: t('form.noFormat') }]}
      >
        <CheckboxGroup options={FORMATS} />
      </Form.Item>
      <FlagField name={[index, 'required']} label={t('form.required')} />
    </>
  );
}
