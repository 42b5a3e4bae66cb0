import { Button, Flex, Form, Typography } from 'antd';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import {
  api,
  useListShippingZonesQuery,
  type DocumentType,
  type Draft,
} from '../../../api/api.generated';
import { useAction } from '../../../shared/actions/use-action';
import { useToast } from '../../../shared/actions/use-toast';
import { useWithContact } from '../../../shared/failures/use-with-contact';
import { SendingContext } from '../../../shared/forms/sending-context';
import { useFormats } from '../../../shared/i18n/use-formats';
import { LoadFailure } from '../../../shared/queries/query-states';
import { useAccount } from '../../../shared/session/session-context';
import { DraftStatus } from '../drafts/draft-status';
import { useDraft } from '../drafts/use-draft';
import styles from '../ordering.module.css';
import { useTexts } from '../texts';
import { DocumentsSection } from './documents-section';
import { markOptional } from './optional-mark';
import { OptionsSection } from './options-section';
import { addressOf, attachedFiles, valuesOf, type OrderValues } from './order-values';
import { QuoteCard } from './quote-card';
import { RecordSection } from './record-section';
import { ShippingSection } from './shipping-section';

export interface OrderFormProps {
  type: DocumentType;
  /** Replaces the form with that draft, as the server now has it. */
  onReopen: (draftId: string) => void;
}

export function OrderForm({ type, resumed, onReopen }: OrderFormProps & { resumed?: Draft }) {
  const t = useTexts();
  const toast = useToast();
  const withContact = useWithContact();
  const navigate = useNavigate();
  const { localize } = useFormats();
  const { profile } = useAccount();
  const [form] = Form.useForm<OrderValues>();
  const draft = useDraft({
    documentTypeId: type.id,
    resumed,
    readForm: () => form.getFieldsValue(),
    onReopen,
  });
  // Without them there is no total, and nobody should order at an unknown price.
  const zones = useListShippingZonesQuery();
  const [busyUploaders, setBusyUploaders] = useState(0);

  const submit = useAction(api.endpoints.submitRequest, {
    form,
    success: t('form.submitted'),
    failureTitle: t('form.failed'),
    onSuccess: ({ id }) => navigate(`/request/confirmation/${id}`, { replace: true }),
    onRefusal: {
      internal_error: () => toast.error(t('form.failed'), withContact(t('form.failedText'))),
      profile_incomplete: () => {
        toast.error(t('profile.title'));
        void navigate('/profile');
      },
    },
  });

  function send({ files, formData = {}, ...order }: OrderValues) {
    const newRequest = { ...order, formData, documentTypeId: type.id, files: attachedFiles(files) };
    void draft.finishWith((finished) => submit.run({ newRequest: { ...newRequest, ...finished } }));
  }

  function nameMissingDocuments({ files }: OrderValues) {
    const missing = type.supportingDocuments
      .filter(({ name, required }) => required && !files?.[name]?.length)
      .map((document) => localize(document).label);
    if (missing.length > 0) toast.error(t('form.missingDocuments'), missing.join(', '));
  }

  return (
    <Form
      form={form}
      name="order"
      layout="vertical"
      requiredMark={markOptional}
      initialValues={resumed ? valuesOf(resumed) : { shippingAddress: addressOf(profile) }}
      onValuesChange={draft.keep}
      onFinish={send}
      onFinishFailed={({ values }) => nameMissingDocuments(values)}
      className={styles.columns}
    >
      <Flex vertical gap={16}>
        <RecordSection type={type} />
        <SendingContext value={submit.isRunning}>
          <DocumentsSection
            documents={type.supportingDocuments}
            onBusyChange={(isBusy) => setBusyUploaders((count) => count + (isBusy ? 1 : -1))}
          />
        </SendingContext>
        <ShippingSection />
        <OptionsSection type={type} />
        <DraftStatus draft={draft} />
      </Flex>
      <div className={styles.aside}>
        <QuoteCard type={type}>
          {!zones.data && zones.isError && (
            <LoadFailure
              title={t('quote.shippingFailed')}
              error={zones.error}
              onRetry={zones.refetch}
            />
          )}
          <Button
            type="primary"
            htmlType="submit"
            disabled={busyUploaders > 0 || !zones.data}
            loading={submit.isRunning}
          >
            {t(busyUploaders > 0 ? 'form.waitForUploads' : 'form.submit')}
          </Button>
          <Typography.Text type="secondary" style={{ textAlign: 'center' }}>
            {t('form.payNext')}
          </Typography.Text>
        </QuoteCard>
      </div>
    </Form>
  );
}
