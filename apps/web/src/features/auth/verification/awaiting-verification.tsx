import { MailOutlined } from '@ant-design/icons';
import { Alert, Button, Flex, Tag, Typography } from 'antd';
import { api, useGetProfileQuery } from '../../../api/api.generated';
import { useAction } from '../../../shared/actions/use-action';
import { useToast } from '../../../shared/actions/use-toast';
import { useCountdown } from '../../../shared/browser/use-countdown';
import { useFailureTexts } from '../../../shared/failures/use-failure-texts';
import { useAttemptedLocation } from '../../../shared/session/attempted-location';
import { useAccount } from '../../../shared/session/session-context';
import { BackButton } from '../../../shared/ui/back-button';
import { NoticePage } from '../../../shared/ui/notice-page';
import { Progress } from '../../../shared/ui/progress';
import { useTexts } from '../texts';

const POLL_MS = 10_000;

export function AwaitingVerification() {
  const t = useTexts();
  const toast = useToast();
  const { describeFailure } = useFailureTexts();
  const { profile } = useAccount();
  const wasStopped = useAttemptedLocation() !== undefined;
  const [secondsLeft, startCooldown] = useCountdown(profile.resendCooldownSeconds);
  useGetProfileQuery(undefined, { pollingInterval: POLL_MS });

  const resend = useAction(api.endpoints.resendVerification, {
    success: t('verify.sent'),
    failureTitle: t('verify.resendFailed'),
    onSuccess: ({ cooldownSeconds }) => startCooldown(cooldownSeconds),
    onRefusal: {
      rate_limited(failure) {
        startCooldown(failure.retryAfterSeconds ?? 0);
        toast.warning(t('verify.cannotResend'), describeFailure(failure));
      },
    },
  });

  return (
    <NoticePage
      icon={<MailOutlined />}
      title={t('verify.title')}
      text={t('verify.sentTo', { email: profile.email })}
      actions={
        <>
          <Button
            type="primary"
            disabled={secondsLeft > 0}
            loading={resend.isRunning}
            onClick={() => void resend.run()}
          >
            {secondsLeft > 0 ? t('verify.resendIn', { seconds: secondsLeft }) : t('verify.resend')}
          </Button>
          <BackButton />
        </>
      }
    >
      <Flex vertical align="center" gap={12} style={{ textAlign: 'center' }}>
        {wasStopped && <Alert type="info" showIcon title={t('verify.gate')} />}
        <Tag color="warning">{t('verify.notVerified')}</Tag>
        <Progress percent={50} aria-label={t('verify.progress')} />
        <Typography.Text type="secondary">{t('verify.spamHint')}</Typography.Text>
      </Flex>
    </NoticePage>
  );
}
