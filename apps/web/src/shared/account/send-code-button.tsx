import { Button, type ButtonProps } from 'antd';
import type { Cooldown } from '../../api/api.generated';
import type { Outcome } from '../actions/use-action';
import { useCountdown } from '../browser/use-countdown';
import { useState } from 'react';
import { useTexts } from './texts';

interface SendCodeButtonProps extends ButtonProps {
  send: () => Promise<Outcome<Cooldown>>;
  /** A first code is already on its way. */
  wasSent?: boolean;
}

export function SendCodeButton({ send, wasSent = false, ...button }: SendCodeButtonProps) {
  const t = useTexts();
  const [seconds, startCooldown] = useCountdown();
  const [isRepeat, setIsRepeat] = useState(wasSent);

  async function sendCode() {
    const outcome = await send();
    if (outcome.ok) setIsRepeat(true);
    startCooldown(
      outcome.ok ? outcome.reply.cooldownSeconds : (outcome.failure.retryAfterSeconds ?? 0),
    );
  }

  return (
    <Button {...button} disabled={seconds > 0} onClick={() => void sendCode()}>
      {seconds > 0 ? t('sendCodeIn', { seconds }) : t(isRepeat ? 'sendCodeAgain' : 'sendCode')}
    </Button>
  );
}
