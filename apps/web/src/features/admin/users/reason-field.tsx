import { MAX_NOTE_LENGTH } from '@sanaga/domain';
import { Form, Input } from 'antd';
import { useGetSiteContentQuery } from '../../../api/api.generated';
import { useTexts } from './texts';

/** The agent reads it beside the support contact. */
export function ReasonField() {
  const t = useTexts();
  const { data: site } = useGetSiteContentQuery();
  const lacksContact = site && !site.supportEmail && !site.supportPhone;
  return (
    <Form.Item
      name="reason"
      label={t('reason.label')}
      extra={t(lacksContact ? 'reason.noContact' : 'reason.hint')}
      rules={[{ required: true, whitespace: true, message: t('reason.required') }]}
    >
      <Input.TextArea autoSize={{ minRows: 2, maxRows: 6 }} maxLength={MAX_NOTE_LENGTH} />
    </Form.Item>
  );
}
