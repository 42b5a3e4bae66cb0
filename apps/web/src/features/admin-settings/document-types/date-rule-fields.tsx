import { Form, Select } from 'antd';
import type { NewQuestion } from '../../../api/api.generated';
import { useFormats } from '../../../shared/i18n/use-formats';
import { FlagField } from '../editing/fields';
import { useTexts } from '../texts';
import { referenceTo } from './type-values';

export function DateRuleFields({ index }: { index: number }) {
  const t = useTexts();
  const { localize } = useFormats();
  const questions = Form.useWatch<NewQuestion[] | undefined>('requiredFields', { preserve: true });
  const otherDates = (questions ?? [])
    .filter(({ type, label }, at) => type === 'date' && label !== '' && at !== index)
    .map((question) => ({ value: referenceTo(question), label: localize(question).label }));
  const isChosen = questions?.[index]?.notBefore !== undefined;

  return (
    <>
      <FlagField name={[index, 'allowYearOnly']} label={t('form.yearOnly')} />
      <FlagField name={[index, 'isPast']} label={t('form.isPast')} />
      {(otherDates.length > 0 || isChosen) && (
        <Form.Item name={[index, 'notBefore']} label={t('form.notBefore')}>
          <Select options={otherDates} allowClear virtual={false} />
        </Form.Item>
      )}
    </>
  );
}
