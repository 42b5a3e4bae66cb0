import { Alert } from 'antd';
import { useEffect, useState, type ReactNode } from 'react';
import { api, type Draft } from '../../../api/api.generated';
import { toFailure, type Failure } from '../../../api/failure';
import { useAppDispatch } from '../../../api/store';
import { LoadFailure, Loading } from '../../../shared/queries/query-states';
import { OrderForm, type OrderFormProps } from '../form/order-form';
import { useTexts } from '../texts';
import { fromDraft } from './draft-values';

interface ResumedOrderProps extends OrderFormProps {
  draftId: string;
  whenGone: ReactNode;
}

/** Reads the draft once, and never from the cache: another device may have changed it. */
export function ResumedOrder({ draftId, whenGone, ...form }: ResumedOrderProps) {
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
  if (!('code' in answer))
    return <OrderForm {...form} start={fromDraft(answer)} resumed={answer} />;
  const isGone = answer.code === 'not_found' || answer.code === 'validation_failed';
  if (!isGone) return <LoadFailure error={answer} onRetry={() => setAnswer(undefined)} />;
  return (
    <>
      <Alert type="info" showIcon title={t('draft.gone')} style={{ marginBottom: 16 }} />
      {whenGone}
    </>
  );
}
