import { App } from 'antd';
import { useEffect, useEffectEvent } from 'react';
import { toServerTime } from '../../api/transport/server-clock';
import { useFormats } from '../i18n/use-formats';
import { ALERT_ICONS } from '../ui/alert-icons';
import { changeAttempts, useAttempts, type Attempt } from './attempts';
import { findOut } from './find-out';
import { performing } from './perform';
import { useTexts } from './texts';

const TYPES = {
  unknown: 'warning',
  done: 'success',
  withdrawn: 'error',
  refreshed: 'info',
} as const;

/** What to check, for the actions whose effect no page shows. */
const ADVICE: Partial<Record<string, 'password' | 'recoveryCodes' | 'message'>> = {
  changePassword: 'password',
  resetPassword: 'password',
  confirmSecondFactor: 'recoveryCodes',
  replaceRecoveryCodes: 'recoveryCodes',
  requestEmailChange: 'message',
  requestPasswordReset: 'message',
  resendEnrolmentCode: 'message',
  resendVerification: 'message',
  sendSignInCode: 'message',
  signUp: 'message',
};

/** Says, in every tab, which outcomes are unknown. What is then found out stays until closed. */
export function AttemptNotices() {
  return useAttempts().map(
    (attempt) =>
      attempt.state !== 'sending' &&
      !attempt.isRead && (
        <Notice key={`${attempt.id} ${attempt.state}`} attempt={attempt} state={attempt.state} />
      ),
  );
}

function Notice({ attempt, state }: { attempt: Attempt; state: keyof typeof TYPES }) {
  const t = useTexts();
  const { dayAndTime } = useFormats();
  const { notification } = App.useApp();
  const { id, action, successTitle, sentAt } = attempt;
  const advice = state === 'refreshed' ? t(`advice.${ADVICE[action] ?? 'page'}`) : '';
  const title = (state === 'done' ? successTitle : undefined) ?? t(`${state}.title`);
  const time = dayAndTime(toServerTime(Date.parse(sentAt)).toISOString());
  const description = t(`${state}.text`, { time, advice });

  const inquire = useEffectEvent(() => {
    if (state === 'unknown' && !performing.has(id)) void findOut(attempt);
  });
  useEffect(() => inquire(), []);

  useEffect(() => {
    const type = TYPES[state];
    const key = crypto.randomUUID();
    let isShown = true;
    notification[type]({
      key,
      title,
      description,
      icon: ALERT_ICONS[`${type}Icon`],
      styles: { icon: { color: `var(--ant-color-${type})` } },
      duration: false,
      role: 'alert',
      onClose() {
        // Whoever closes the warning must still be told how it ended.
        const isRead = isShown && state !== 'unknown';
        if (isRead) changeAttempts((one) => one.id === id, { isRead });
      },
    });
    return () => {
      isShown = false;
      notification.destroy(key);
    };
  }, [notification, id, state, title, description]);

  return null;
}
