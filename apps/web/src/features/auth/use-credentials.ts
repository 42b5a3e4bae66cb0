import { Form } from 'antd';
import { useState } from 'react';
import { useLocation } from 'react-router-dom';
import { api, type Credentials } from '../../api/api.generated';
import { secondFactorAsked } from '../../api/transport/session';
import { useAppDispatch } from '../../api/store';
import { hasTickedBoth, type LegalTicks } from '../../shared/account/legal-checkboxes';
import { useAction } from '../../shared/actions/use-action';
import { useToast } from '../../shared/actions/use-toast';
import { useFailureTexts } from '../../shared/failures/use-failure-texts';
import { useLanguage } from '../../shared/i18n/language';
import { useTexts } from './texts';
import { useWelcome } from './use-welcome';

type Mode = 'sign-in' | 'sign-up';
type Values = Credentials & LegalTicks;

/** The one form that both signs in and creates an account. */
export function useCredentials() {
  const t = useTexts();
  const dispatch = useAppDispatch();
  const toast = useToast();
  const language = useLanguage();
  const { describeFailure } = useFailureTexts();
  const [form] = Form.useForm<Values>();
  const asked = useLocation().state as { mode?: Mode } | null;
  const [mode, setMode] = useState<Mode>(asked?.mode ?? 'sign-in');
  const [wasCreated, setWasCreated] = useState(false);

  const signIn = useAction(api.endpoints.signIn, {
    form,
    onSuccess: useWelcome(),
    onRefusal: {
      second_factor_required: () => dispatch(secondFactorAsked()),
      invalid_credentials: (failure) =>
        toast.error(t('invalidCredentials'), describeFailure(failure)),
    },
  });
  const signUp = useAction(api.endpoints.signUp, {
    form,
    onSuccess() {
      setWasCreated(true);
      setMode('sign-in');
    },
    onRefusal: {
      account_exists() {
        toast.info(t('accountExists'), t('accountExistsText'));
        setMode('sign-in');
      },
    },
  });

  function submit({ email, password, ...ticks }: Values): void {
    if (mode === 'sign-in') {
      void signIn.run({ credentials: { email, password } });
    } else if (hasTickedBoth(ticks)) {
      void signUp.run({
        signUp: { email, password, acceptTerms: true, acceptPrivacy: true, language },
      });
    } else {
      toast.error(t('legalRequired'), t('legalRequiredText'));
    }
  }

  return {
    form,
    submit,
    wasCreated,
    isSignUp: mode === 'sign-up',
    isBusy: signIn.isRunning || signUp.isRunning,
    toggleMode: () => setMode(mode === 'sign-in' ? 'sign-up' : 'sign-in'),
    refuseEmpty: () => toast.error(t('error'), t('fillAllFields')),
  };
}
