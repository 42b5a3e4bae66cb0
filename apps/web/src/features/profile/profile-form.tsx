import { Form } from 'antd';
import type { ReactNode } from 'react';
import { api, type ProfileChanges } from '../../api/api.generated';
import { useAction } from '../../shared/actions/use-action';
import { useAccount } from '../../shared/session/session-context';
import { SaveButton } from './save-button';
import { useTexts } from './texts';

/** Saves the profile's fields that `children` holds, and no others. */
export function ProfileForm({ name, children }: { name: string; children: ReactNode }) {
  const t = useTexts();
  const { profile } = useAccount();
  const [form] = Form.useForm<ProfileChanges>();
  const update = useAction(api.endpoints.updateProfile, {
    form,
    success: t('updated'),
    failureTitle: t('updateFailed'),
    onSuccess: (saved) => form.setFieldsValue(saved),
  });

  function save(values: ProfileChanges) {
    // An emptied control gives undefined or '', and it is null that clears a field.
    const entries = Object.entries<unknown>(values).map(([field, value]) => [
      field,
      value === '' ? null : (value ?? null),
    ]);
    void update.run({ profileChanges: Object.fromEntries(entries) as ProfileChanges });
  }

  return (
    <Form name={name} form={form} layout="vertical" initialValues={profile} onFinish={save}>
      {children}
      <SaveButton isSaving={update.isRunning} />
    </Form>
  );
}
