import { FIELD_TYPES, FORM_LIMITS, type FieldType } from '@sanaga/domain';
import { Button, Form, Select } from 'antd';
import { useState } from 'react';
import type { NewQuestion } from '../../../api/api.generated';
import { BilingualField, FlagField } from '../editing/fields';
import { ListField } from '../editing/list-field';
import { useTexts } from '../texts';
import { DateRuleFields } from './date-rule-fields';
import { BLANK_OPTION, takesPlaceholder } from './type-values';

function HelpFields({ index, type }: { index: number; type: FieldType }) {
  const t = useTexts();
  return (
    <>
      <BilingualField index={index} text="description" label={t('form.hint')} max={500} optional />
      {takesPlaceholder(type) && (
        <BilingualField index={index} text="placeholder" label={t('form.example')} optional />
      )}
    </>
  );
}

export function QuestionFields({ index }: { index: number }) {
  const t = useTexts();
  const form = Form.useFormInstance();
  const question = form.getFieldValue(['requiredFields', index]) as NewQuestion | undefined;
  const [type, setType] = useState(question?.type ?? 'text');
  const [hasHelp, setHasHelp] = useState(Boolean(question?.description ?? question?.placeholder));

  return (
    <>
      <BilingualField index={index} text="label" label={t('form.label')} />
      <Form.Item name={[index, 'type']} label={t('form.type')} required>
        <Select<FieldType>
          options={FIELD_TYPES.map((value) => ({ value, label: t(`fieldTypes.${value}`) }))}
          virtual={false}
          onChange={setType}
        />
      </Form.Item>
      {type === 'select' && (
        <ListField
          name={[index, 'options']}
          of="option"
          blank={BLANK_OPTION}
          min={1}
          max={FORM_LIMITS.options}
        >
          {(at) => <BilingualField index={at} text="label" label={t('form.option')} />}
        </ListField>
      )}
      {type === 'date' && <DateRuleFields index={index} />}
      {type === 'number' && <FlagField name={[index, 'isPast']} label={t('form.isPastYear')} />}
      <FlagField name={[index, 'required']} label={t('form.required')} />
      {hasHelp ? (
        <HelpFields index={index} type={type} />
      ) : (
        <Button size="small" style={{ marginBottom: 12 }} onClick={() => setHasHelp(true)}>
          {t('form.addHelp')}
        </Button>
      )}
    </>
  );
}
