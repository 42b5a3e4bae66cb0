import { Form } from 'antd';
import type { ReactNode } from 'react';
import { api, type Profile } from '../../api/api.generated';
import { useAction } from '../../shared/actions/use-action';
import { useAccount } from '../../shared/session/session-context';
import { SaveButton } from './save-button';
import { useTexts } from './texts';
import { useEdits } from './use-edits';

/** Saves what the user has changed in the profile's fields that `children` holds. */
export function ProfileForm({ name, children }: { name: string; children: ReactNode }) {
  const t = useTexts();
  const { profile } = useAccount();
  const [form] = Form.useForm<Profile>();
  const { editsIn, showSaved } = useEdits(form, profile);
  const update = useAction(api.endpoints.updateProfile, {
    form,
    success: t('updated'),
    failureTitle: t('updateFailed'),
    onSuccess: showSaved,
  });

  const save = (values: Profile) => void update.run({ profileChanges: editsIn(values) });

  return (
    <Form name={name} form={form} layout="vertical" initialValues={profile} onFinish={save}>
      {children}
      <SaveButton isSaving={update.isRunning} />
    </Form>
  );
}
