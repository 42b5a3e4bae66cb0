import { Button } from 'antd';
import { api, useListSignInFactorsQuery } from '../../../api/api.generated';
import { signedOut } from '../../../api/transport/session';
import { useAppDispatch } from '../../../api/store';
import { useAction } from '../../../shared/actions/use-action';
import { QueryView } from '../../../shared/queries/query-view';
import { AuthCard } from '../auth-card';
import { useTexts } from '../texts';
import { CodeForm } from './code-form';

export function SecondFactorStep() {
  const t = useTexts();
  const dispatch = useAppDispatch();
  const factors = useListSignInFactorsQuery(undefined, { refetchOnMountOrArgChange: true });
  const startAgain = () => dispatch(signedOut());
  const giveUp = useAction(api.endpoints.signOut, { onSuccess: startAgain });
  return (
    <AuthCard title={t('factor.title')} subtitle={t('factor.subtitle')}>
      <QueryView query={factors}>
        {({ items }) => <CodeForm key={items[0]?.id} factors={items} onExpired={startAgain} />}
      </QueryView>
      <Button type="link" block loading={giveUp.isRunning} onClick={() => void giveUp.run()}>
        {t('backToSignIn')}
      </Button>
    </AuthCard>
  );
}
