import { Checkbox, Form, Select, type CheckboxChangeEvent } from 'antd';
import { useListAllDocumentTypesQuery, type FollowUpRule } from '../../../api/api.generated';
import { CheckboxGroup } from '../../../shared/forms/checkbox-group';
import { useFormats } from '../../../shared/i18n/use-formats';
import { QueryView } from '../../../shared/queries/query-view';
import { TextField } from '../editing/fields';
import { useTexts } from '../texts';

function FollowUpFields({ documents }: { documents: { value: string; label: string }[] }) {
  const t = useTexts();
  const followUp = Form.useWatch<FollowUpRule | null | undefined>('followUp', { preserve: true });
  return (
    <>
      <Form.Item
        name="followUp"
        extra={t('links.isFollowUpHint')}
        getValueProps={(rule) => ({ checked: Boolean(rule) })}
        getValueFromEvent={({ target }: CheckboxChangeEvent) =>
          target.checked ? { town: '', appliesTo: [] } : null
        }
      >
        <Checkbox>{t('links.isFollowUp')}</Checkbox>
      </Form.Item>
      {followUp && (
        <>
          <TextField
            name={['followUp', 'town']}
            label={t('links.town')}
            hint={t('links.townHint')}
            max={100}
          />
          <Form.Item
            name={['followUp', 'appliesTo']}
            label={t('links.appliesTo')}
            rules={[{ required: true, type: 'array', message: t('links.noDocument') }]}
          >
            <CheckboxGroup options={documents} />
          </Form.Item>
        </>
      )}
    </>
  );
}

/** How a type relates to the others: which it follows, and which is offered in its place. */
export function LinkFields({ id }: { id?: string }) {
  const t = useTexts();
  const { localize } = useFormats();
  return (
    <QueryView query={useListAllDocumentTypesQuery()}>
      {({ items }) => {
        const documents = items
          .filter((type) => type.id !== id && type.followUpTown === null)
          .map(localize)
          .map(({ id: value, name, isActive }) => ({
            value,
            label: isActive ? name : t('links.retired', { name }),
          }));
        return (
          <>
            <FollowUpFields documents={documents} />
            <Form.Item
              name="fallbackTypeId"
              label={t('links.fallback')}
              extra={t('links.fallbackHint')}
            >
              <Select options={documents} allowClear virtual={false} />
            </Form.Item>
          </>
        );
      }}
    </QueryView>
  );
}
