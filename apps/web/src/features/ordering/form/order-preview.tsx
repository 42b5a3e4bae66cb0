import { Flex, Form, Typography } from 'antd';
import type { DocumentType } from '../../../api/api.generated';
import { useFormats } from '../../../shared/i18n/use-formats';
import { DocumentsSection } from './documents-section';
import { markOptional } from './optional-mark';
import { OptionsSection } from './options-section';
import { QuoteCard } from './quote-card';
import { RecordSection } from './record-section';
import { ShippingSection } from './shipping-section';

/** The order form, which checks and quotes as it does for a customer, but orders nothing. */
export function OrderPreview({ type }: { type: DocumentType }) {
  const { name, description } = useFormats().localize(type);
  return (
    <Form name="preview" layout="vertical" requiredMark={markOptional}>
      <Flex vertical gap={16}>
        <div>
          <Typography.Title level={3} style={{ margin: 0 }}>
            {name}
          </Typography.Title>
          <Typography.Text type="secondary">{description}</Typography.Text>
        </div>
        <RecordSection type={type} />
        <DocumentsSection documents={type.supportingDocuments} onBusyChange={() => undefined} />
        <ShippingSection />
        <OptionsSection type={type} />
        <QuoteCard type={type}>{null}</QuoteCard>
      </Flex>
    </Form>
  );
}
