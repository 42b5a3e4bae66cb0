import { Card, Checkbox, Form, Input } from 'antd';
import type { DocumentType } from '../../../api/api.generated';
import { useFormats } from '../../../shared/i18n/use-formats';
import { useTexts } from '../texts';
import { DateInput } from './date-input';
import { DeadlineWarning } from './deadline-warning';

export function OptionsSection({ type }: { type: DocumentType }) {
  const t = useTexts();
  const { francs } = useFormats();
  const expressHint = t('form.expressHint', {
    express: t('days', { count: type.expressProcessingDays }),
    standard: t('days', { count: type.processingDays }),
  });
  return (
    <Card title={t('form.options')}>
      <Form.Item name="neededBy" label={t('form.neededBy')} extra={t('form.neededByHint')}>
        <DateInput />
      </Form.Item>
      <DeadlineWarning type={type} />
      <Form.Item name="express" valuePropName="checked" extra={expressHint}>
        <Checkbox>{t('form.express', { price: francs(type.expressPriceCents) })}</Checkbox>
      </Form.Item>
      <Form.Item name="checkScan" valuePropName="checked" extra={t('form.checkScanHint')}>
        <Checkbox>{t('form.checkScan')}</Checkbox>
      </Form.Item>
      <Form.Item name="notes" label={t('form.notes')}>
        <Input.TextArea autoSize={{ minRows: 2, maxRows: 10 }} />
      </Form.Item>
    </Card>
  );
}
