import { Alert, Button, Flex, Form } from 'antd';
import { useState } from 'react';
import { api, useGetPayoutHoldQuery, type NewPayoutHold } from '../../../api/api.generated';
import { useAction } from '../../../shared/actions/use-action';
import { FormDialog } from '../../../shared/forms/form-dialog';
import { QueryView } from '../../../shared/queries/query-view';
import { useAccount } from '../../../shared/session/session-context';
import { Section } from '../../../shared/ui/section';
import { ReasonField } from './reason-field';
import { useTexts } from './texts';

function HoldDialog({ id, onClose }: { id: string; onClose: () => void }) {
  const t = useTexts();
  const [form] = Form.useForm<NewPayoutHold>();
  const hold = useAction(api.endpoints.holdPayouts, { form, onSuccess: onClose });
  return (
    <FormDialog
      form={form}
      title={t('hold.place')}
      submitText={t('hold.place')}
      danger
      isRunning={hold.isRunning}
      onClose={onClose}
      onFinish={(newPayoutHold) => void hold.run({ id, newPayoutHold })}
    >
      <p>{t('hold.effect')}</p>
      <ReasonField />
    </FormDialog>
  );
}

export function PayoutHold({ agentId: id }: { agentId: string }) {
  const t = useTexts();
  const isSelf = useAccount().profile.id === id;
  const [isAsking, setIsAsking] = useState(false);
  const lift = useAction(api.endpoints.liftPayoutHold);
  const query = useGetPayoutHoldQuery({ id });
  if (isSelf) return null;
  return (
    <Section title={t('hold.title')}>
      <QueryView query={query}>
        {({ hold }) =>
          hold ? (
            <Flex vertical align="start" gap={12} style={{ overflowWrap: 'anywhere' }}>
              <Alert type="warning" showIcon title={t('hold.held')} description={hold.reason} />
              <Button loading={lift.isRunning} onClick={() => void lift.run({ id })}>
                {t('hold.lift')}
              </Button>
            </Flex>
          ) : (
            <Button danger style={{ alignSelf: 'start' }} onClick={() => setIsAsking(true)}>
              {t('hold.place')}
            </Button>
          )
        }
      </QueryView>
      {isAsking && <HoldDialog id={id} onClose={() => setIsAsking(false)} />}
    </Section>
  );
}
