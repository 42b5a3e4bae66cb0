import { Form, Typography } from 'antd';
import { api } from '../../api/api.generated';
import { useAction } from '../actions/use-action';
import { TownField } from '../answers/town-field';
import { FormDialog } from '../forms/form-dialog';
import type { RequestProps } from '../request-detail/reader';
import { useSharedTexts } from '../texts';
import { useTexts } from './texts';

/** For the customer and staff. */
export function ChangeTownDialog({ request, onClose }: RequestProps & { onClose: () => void }) {
  const t = useTexts();
  const shared = useSharedTexts();
  const [form] = Form.useForm<{ town: string }>();
  const save = useAction(api.endpoints.editRequest, {
    form,
    success: t('town.saved'),
    onSuccess: onClose,
  });
  return (
    <FormDialog
      form={form}
      title={t('town.title')}
      submitText={shared('save')}
      initialValues={{ town: request.town }}
      isRunning={save.isRunning}
      onClose={onClose}
      onFinish={({ town }) =>
        town.trim() === request.town
          ? onClose()
          : void save.run({ id: request.id, requestEdit: { town } })
      }
    >
      <Typography.Paragraph type="secondary">{t('town.text')}</Typography.Paragraph>
      <TownField />
    </FormDialog>
  );
}
