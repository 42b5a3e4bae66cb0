import { Button, Flex, Form } from 'antd';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import {
  api,
  type AgentProgramme,
  type NewApplication,
  type SavedApplicationDraft,
} from '../../../api/api.generated';
import { useAction } from '../../../shared/actions/use-action';
import { useShowFailure } from '../../../shared/actions/use-show-failure';
import { SendingContext } from '../../../shared/forms/sending-context';
import { useAccount } from '../../../shared/session/session-context';
import { ReviewerNote } from '../status/reviewer-note';
import { useTexts } from '../texts';
import { initialAnswers, toSavedDraft, type Answers } from './answers';
import { ContractFields } from './contract-fields';
import { DraftStatus } from './draft-status';
import { GuarantorFields } from './guarantor-fields';
import { IdentityFields } from './identity-fields';
import { PersonalFields } from './personal-fields';
import { useDraftSaving } from './use-draft-saving';

interface ApplicationFormProps {
  programme: AgentProgramme;
  saved: SavedApplicationDraft;
  onProgrammeChanged: () => unknown;
  /** Replaces the form with one that starts from `saved` again. */
  onReopen: () => void;
}

export function ApplicationForm(props: ApplicationFormProps) {
  const { programme, saved, onProgrammeChanged, onReopen } = props;
  const t = useTexts();
  const navigate = useNavigate();
  const { profile, application } = useAccount();
  const [form] = Form.useForm<Answers>();
  const draft = useDraftSaving(saved);
  const [initialValues] = useState(() =>
    initialAnswers(draft.restored ?? saved, profile, programme),
  );
  const [busyUploads, setBusyUploads] = useState(0);
  const showFailure = useShowFailure({ failureTitle: t('register.refused') });
  const submit = useAction(api.endpoints.submitApplication, {
    form,
    success: t('register.submitted'),
    failureTitle: t('register.failed'),
    onSuccess: () => navigate('/agent/application-status'),
    onRefusal: {
      draft_changed(failure) {
        // The save meets the same refusal, and the form then offers the choice.
        draft.save(form.getFieldsValue());
        showFailure(failure);
      },
      agent_contract_outdated(failure) {
        form.setFieldValue('agentContractAccepted', false);
        onProgrammeChanged();
        showFailure(failure);
      },
    },
  });

  function send(answers: Answers) {
    // The form's rules have by now refused every gap that a draft allows.
    const newApplication = {
      ...toSavedDraft(answers).draft,
      agentContractAccepted: answers.agentContractAccepted,
      agentContractVersion: programme.contractVersion,
    } as NewApplication;
    void draft.finishWith((draftEditor) =>
      submit.run({ newApplication: { ...newApplication, draftEditor } }),
    );
  }

  return (
    <Form
      form={form}
      name="application"
      layout="vertical"
      initialValues={initialValues}
      onValuesChange={(_changed, answers) => draft.save(answers)}
      onFinish={send}
    >
      <Flex vertical gap={16}>
        <ReviewerNote application={application} />
        <PersonalFields
          cities={programme.cities}
          onCopyPhone={() => {
            form.setFields([
              { name: 'whatsappNumber', value: form.getFieldsValue().phone, errors: [] },
            ]);
            draft.save(form.getFieldsValue());
          }}
        />
        <SendingContext value={submit.isRunning}>
          <IdentityFields
            onBusyChange={(isBusy) => setBusyUploads((count) => count + (isBusy ? 1 : -1))}
          />
        </SendingContext>
        <GuarantorFields number={1} />
        <GuarantorFields number={2} />
        <ContractFields programme={programme} />
        <Button
          type="primary"
          size="large"
          htmlType="submit"
          disabled={busyUploads > 0}
          loading={submit.isRunning}
        >
          {t('register.submit')}
        </Button>
        <DraftStatus
          state={draft.state}
          onLoadNewer={() => draft.loadNewer(onReopen)}
          onKeep={() => draft.replaceNewer(() => form.getFieldsValue())}
        />
      </Flex>
    </Form>
  );
}
