import { CONTENT_LANGUAGES } from '@sanaga/domain';
import { Button, Flex, Form } from 'antd';
import { useState } from 'react';
import { api, type ContractVersion, type NewContractVersion } from '../../../api/api.generated';
import { ActionDialog } from '../../../shared/actions/action-dialog';
import { useAction } from '../../../shared/actions/use-action';
import { QueryView } from '../../../shared/queries/query-view';
import { useSharedTexts } from '../../../shared/texts';
import { Row, TextField } from '../editing/fields';
import { LeaveGuard } from '../editing/leave-guard';
import { useTexts } from '../texts';
import { useVersion, type DocumentKind } from './use-version';

type Written = Omit<NewContractVersion, 'replacesVersion'>;

interface VersionFormProps {
  kind: DocumentKind;
  onClose: () => void;
}

function Fields({ kind, base, onClose }: VersionFormProps & { base: ContractVersion }) {
  const t = useTexts();
  const shared = useSharedTexts();
  const [form] = Form.useForm<Written>();
  const [toConfirm, setToConfirm] = useState<Written>();
  const options = {
    form,
    success: t('legal.published'),
    failureTitle: t('notSaved'),
    onSuccess: onClose,
  };
  const publishLegal = useAction(api.endpoints.publishLegalVersion, options);
  const publishContract = useAction(api.endpoints.publishContractVersion, options);
  const family = kind === 'agent_contract' ? 'contract' : 'policy';

  async function publish(written: Written): Promise<void> {
    const version = { ...written, replacesVersion: base.version };
    await (kind === 'agent_contract'
      ? publishContract.run({ newContractVersion: version })
      : publishLegal.run({ newLegalVersion: { ...version, documentType: kind } }));
    setToConfirm(undefined);
  }

  return (
    <Form
      form={form}
      name={kind}
      layout="vertical"
      requiredMark={false}
      initialValues={{ texts: base.texts }}
      onFinish={setToConfirm}
    >
      <TextField
        name="version"
        label={t('legal.version')}
        hint={t('legal.replaces', { version: base.version })}
        max={20}
      />
      <Row>
        {CONTENT_LANGUAGES.map((language) => (
          <div key={language}>
            <TextField
              name={['texts', language, 'title']}
              label={t(`in.${language}`, { label: t('legal.title') })}
            />
            <TextField
              name={['texts', language, 'content']}
              label={t(`in.${language}`, { label: t('legal.content') })}
              hint={t(`legal.format.${family}`)}
              max={50_000}
              rows={12}
            />
          </div>
        ))}
      </Row>
      <Flex justify="end" gap={8} wrap>
        <Button onClick={onClose}>{shared('cancel')}</Button>
        <Button type="primary" htmlType="submit">
          {t('legal.publish')}
        </Button>
      </Flex>
      <ActionDialog
        isOpen={toConfirm !== undefined}
        title={t('legal.confirm')}
        text={t(`legal.effect.${family}`)}
        confirm={t('legal.publish')}
        isRunning={publishLegal.isRunning || publishContract.isRunning}
        onConfirm={() => toConfirm && publish(toConfirm)}
        onClose={() => setToConfirm(undefined)}
      />
      <LeaveGuard />
    </Form>
  );
}

/** A new version starts as a copy of the one that it replaces. */
export function VersionForm({ baseId, ...props }: VersionFormProps & { baseId: string }) {
  return (
    <QueryView query={useVersion(props.kind, baseId)}>
      {(base) => <Fields base={base} {...props} />}
    </QueryView>
  );
}
