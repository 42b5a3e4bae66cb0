import { Alert } from 'antd';
import { useEffect, useState } from 'react';
import { api, type Draft } from '../../../api/api.generated';
import { toFailure, type Failure } from '../../../api/failure';
import { useAppDispatch } from '../../../api/store';
import { LoadFailure, Loading } from '../../../shared/queries/query-states';
import { OrderForm, type OrderFormProps } from '../form/order-form';
import { useTexts } from '../texts';

/** Reads the draft once, and never from the cache: another device may have changed it. */
export function ResumedOrder({ draftId, ...form }: OrderFormProps & { draftId: string }) {
  const t = useTexts();
  const dispatch = useAppDispatch();
  const [answer, setAnswer] = useState<Draft | Failure>();

  useEffect(() => {
    if (answer) return;
    const once = { subscribe: false, forceRefetch: true };
    void dispatch(api.endpoints.getDraft.initiate({ id: draftId }, once))
      .unwrap()
      .catch(toFailure)
      .then(setAnswer);
  }, [answer, dispatch, draftId]);

  if (!answer) return <Loading />;
  if ('code' in answer) {
    const isGone = answer.code === 'not_found' || answer.code === 'validation_failed';
    if (!isGone) return <LoadFailure error={answer} onRetry={() => setAnswer(undefined)} />;
  } else if (answer.documentType.id === form.type.id) {
    return <OrderForm {...form} resumed={answer} />;
  }
  return (
    <>
      <Alert type="info" showIcon title={t('draft.gone')} style={{ marginBottom: 16 }} />
      <OrderForm {...form} />
    </>
  );
}
