import { Typography } from 'antd';
import type { FieldEdit } from '../../api/api.generated';
import { useFormats } from '../i18n/use-formats';
import { Fact, Facts } from '../ui/facts';
import type { RequestProps } from './reader';
import { useTexts } from './texts';
import { useAnswerText } from './use-answer-text';

const LABELS: Partial<Record<string, 'town' | 'clientNotes' | 'shippingAddress' | 'holder'>> = {
  town: 'town',
  notes: 'clientNotes',
  address: 'shippingAddress',
  holderName: 'holder',
};

/** What a change altered, each with the value that it had before. */
export function FieldEdits({ request: { form }, edits }: RequestProps & { edits: FieldEdit[] }) {
  const t = useTexts();
  const { localize } = useFormats();
  const answerText = useAnswerText();
  if (edits.length === 0) return null;

  function describe({ field, from, to }: FieldEdit) {
    const question = form.requiredFields.find(({ name }) => field === `formData.${name}`);
    const asked =
      question ?? form.supportingDocuments.find(({ name }) => field === `files.${name}`);
    const key = LABELS[field];
    const shown = (value: string | null) => {
      if (value === null) return t('edit.blank');
      return question ? answerText(question, value) : value.replaceAll('\n', ', ');
    };
    return (
      <Fact key={field} label={key ? t(key) : asked ? localize(asked).label : field}>
        <div>
          <Typography.Text type="secondary">
            {t('edit.before', { value: shown(from) })}
          </Typography.Text>
        </div>
        {t('edit.after', { value: shown(to) })}
      </Fact>
    );
  }

  return <Facts layout="grid">{edits.map(describe)}</Facts>;
}
