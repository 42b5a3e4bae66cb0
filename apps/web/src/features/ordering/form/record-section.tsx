import { Card } from 'antd';
import type { DocumentType } from '../../../api/api.generated';
import { useTexts } from '../texts';
import { AnswerField } from './answer-field';
import { TownField } from './town-field';

export function RecordSection({ type }: { type: DocumentType }) {
  const t = useTexts();
  return (
    <Card title={t('form.record')}>
      <TownField />
      {type.requiredFields.map((field) => (
        <AnswerField
          key={field.name}
          field={field}
          earlier={type.requiredFields.find(({ name }) => name === field.notBefore)}
        />
      ))}
    </Card>
  );
}
