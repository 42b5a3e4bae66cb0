import { MessageOutlined, QrcodeOutlined } from '@ant-design/icons';
import { Alert, Button, Flex, Tag } from 'antd';
import { useState } from 'react';
import {
  useGetAuthOptionsQuery,
  useListSecondFactorsQuery,
  type FactorType,
  type SecondFactor,
} from '../../../api/api.generated';
import { useFactorName } from '../../../shared/account/use-factor-name';
import { useFormats } from '../../../shared/i18n/use-formats';
import { QueryView } from '../../../shared/queries/query-view';
import { useAccount } from '../../../shared/session/session-context';
import { Row } from '../row';
import { Section } from '../section';
import { useTexts } from '../texts';
import { AddFactorDialog } from './add-factor-dialog';
import { RecoveryCodesDialog, ReplaceCodesDialog } from './recovery-dialogs';
import { RemoveFactorDialog } from './remove-factor-dialog';

type Dialog =
  { add: FactorType } | { remove: SecondFactor } | { replaceCodes: true } | { codes: string[] };

export function FactorsSection() {
  const t = useTexts();
  const nameOf = useFactorName();
  const { day } = useFormats();
  const { emailVerified, secondFactorSetupRequired } = useAccount().profile;
  const smsEnabled = useGetAuthOptionsQuery().data?.smsEnabled;
  const [dialog, setDialog] = useState<Dialog>();

  return (
    <Section title={t('factors.title')} hint={t('factors.hint')}>
      <Flex vertical gap={12}>
        {secondFactorSetupRequired && (
          <Alert type="warning" showIcon title={t('factors.required')} />
        )}
        <QueryView query={useListSecondFactorsQuery()}>
          {({ items, recoveryCodesLeft }) => (
            <ul>
              <Row title={t('factors.status')}>
                <Tag color={items[0] ? 'success' : 'default'}>
                  {t(items[0] ? 'factors.on' : 'factors.off')}
                </Tag>
              </Row>
              {items.map((factor) => (
                <Row
                  key={factor.id}
                  title={nameOf(factor)}
                  detail={t('factors.added', { date: day(factor.createdAt) })}
                >
                  <Button onClick={() => setDialog({ remove: factor })}>
                    {t('factors.remove')}
                  </Button>
                </Row>
              ))}
              {items[0] && (
                <Row
                  title={t('recovery.title')}
                  detail={t('recovery.left', { count: recoveryCodesLeft })}
                >
                  <Button onClick={() => setDialog({ replaceCodes: true })}>
                    {t('recovery.replace')}
                  </Button>
                </Row>
              )}
            </ul>
          )}
        </QueryView>
        {!emailVerified && <Alert type="info" showIcon title={t('factors.verifyFirst')} />}
        <Flex gap={8} wrap>
          <Button
            icon={<QrcodeOutlined aria-hidden />}
            disabled={!emailVerified}
            onClick={() => setDialog({ add: 'totp' })}
          >
            {t('factors.add.totp')}
          </Button>
          {smsEnabled && (
            <Button
              icon={<MessageOutlined aria-hidden />}
              disabled={!emailVerified}
              onClick={() => setDialog({ add: 'phone' })}
            >
              {t('factors.add.phone')}
            </Button>
          )}
        </Flex>
      </Flex>
      {dialog && <FactorDialog dialog={dialog} onNext={setDialog} />}
    </Section>
  );
}

function FactorDialog({ dialog, onNext }: { dialog: Dialog; onNext: (next?: Dialog) => void }) {
  const onClose = () => onNext();
  const onCodes = (codes: string[]) => onNext(codes.length > 0 ? { codes } : undefined);
  if ('add' in dialog)
    return <AddFactorDialog factorType={dialog.add} onAdded={onCodes} onClose={onClose} />;
  if ('remove' in dialog) return <RemoveFactorDialog factor={dialog.remove} onClose={onClose} />;
  if ('codes' in dialog) return <RecoveryCodesDialog codes={dialog.codes} onClose={onClose} />;
  return <ReplaceCodesDialog onReplaced={onCodes} onClose={onClose} />;
}
