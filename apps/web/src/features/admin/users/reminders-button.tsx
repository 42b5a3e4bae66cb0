import { MailOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { api, useGetAdminOverviewQuery } from '../../../api/api.generated';
import { useAction } from '../../../shared/actions/use-action';
import { useToast } from '../../../shared/actions/use-toast';
import { useTexts } from './texts';

export function RemindersButton() {
  const t = useTexts();
  const toast = useToast();
  const isEveryoneVerified = useGetAdminOverviewQuery().data?.unverifiedUsers === 0;
  const remind = useAction(api.endpoints.sendVerificationReminders, {
    failureTitle: t('reminders.failed'),
    onSuccess({ sent }) {
      const reason = isEveryoneVerified ? 'allVerified' : 'allReminded';
      if (sent > 0) toast.success(t('reminders.sent'), t('reminders.sentTo', { count: sent }));
      else toast.info(t('reminders.needless'), t(`reminders.${reason}`));
    },
  });
  return (
    <Button
      icon={<MailOutlined aria-hidden />}
      loading={remind.isRunning}
      onClick={() => void remind.run(undefined)}
    >
      {t('reminders.send')}
    </Button>
  );
}
