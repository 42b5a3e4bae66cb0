import { Card, Flex, Form, Typography } from 'antd';
import type { DocumentType } from '../../../api/api.generated';
import { markOptional } from '../../../shared/answers/optional-mark';
import { TownField } from '../../../shared/answers/town-field';
import { useFormats } from '../../../shared/i18n/use-formats';
import { DetailsStep } from '../details/details-step';
import { OptionFields } from '../documents/option-fields';
import { isDocument, type OrderValues } from '../order/order-values';
import styles from '../ordering.module.css';
import { QuoteCard } from '../quote/quote-card';
import { priceBeforeShipping } from '../quote/use-quote';
import { NOTHING_EARLIER } from '../steps/step-props';
import { useOrderForm } from './use-order-form';

/** A type's own part of ordering, which checks and prices as for a customer, but orders nothing. */
export function OrderPreview({ type }: { type: DocumentType }) {
  const { name, description } = useFormats().localize(type);
  const start: OrderValues = {
    documents: [{ documentTypeId: type.id, followUps: [] }],
    delivery: { method: 'courier' },
    checkScan: true,
  };
  const { form, order, replace, refresh } = useOrderForm(start);
  const props = { order, types: [type] };
  return (
    <Form
      form={form}
      name="preview"
      layout="vertical"
      requiredMark={markOptional}
      initialValues={start}
      onValuesChange={refresh}
    >
      <Flex vertical gap={16}>
        <div>
          <Typography.Title level={3} style={{ margin: 0 }}>
            {name}
          </Typography.Title>
          <Typography.Text type="secondary">{description}</Typography.Text>
        </div>
        <Card className={styles.card}>
          {isDocument(type) && <TownField path={['documents', 0, 'town']} />}
          <OptionFields type={type} path={['documents', 0]} />
        </Card>
        <DetailsStep {...props} index={0} earlier={NOTHING_EARLIER} onChange={replace} />
        <QuoteCard {...props} price={priceBeforeShipping(props)} />
      </Flex>
    </Form>
  );
}
