import { Alert, Form } from 'antd';
import {
  api,
  useGetAddressQuoteQuery,
  type OrderDetails,
  type ShippingAddress,
} from '../../api/api.generated';
import { useAction } from '../actions/use-action';
import { useToast } from '../actions/use-toast';
import { AddressFields } from '../address/address-fields';
import { FormDialog } from '../forms/form-dialog';
import { useFormats } from '../i18n/use-formats';
import { QueryView } from '../queries/query-view';
import { useSharedTexts } from '../texts';
import { useTexts } from './texts';

function PriceChange({ order: { id, stage }, country }: { order: OrderDetails; country: string }) {
  const t = useTexts();
  const { francs } = useFormats();
  const payment = stage === 'unpaid' ? 'unpaid' : 'paid';
  return (
    <QueryView query={useGetAddressQuoteQuery({ id, country })}>
      {({ extraCents, savedCents }) => {
        const change = extraCents > 0 ? 'dearer' : 'cheaper';
        const cents = extraCents || savedCents;
        const amount = francs(cents);
        return (
          <Alert
            showIcon
            role="status"
            type={extraCents > 0 ? 'warning' : 'info'}
            title={t(cents > 0 ? `address.${change}.${payment}` : 'address.samePrice', { amount })}
            style={{ marginBottom: 16 }}
          />
        );
      }}
    </QueryView>
  );
}

interface ChangeAddressDialogProps {
  order: OrderDetails;
  onClose: () => void;
  /** The change waits for a supplement. */
  onBilled?: () => void;
}

/** For the customer and staff. On an order of scans alone, it adds paper. */
export function ChangeAddressDialog({ order, onClose, onBilled }: ChangeAddressDialogProps) {
  const t = useTexts();
  const shared = useSharedTexts();
  const toast = useToast();
  const [form] = Form.useForm<ShippingAddress>();
  const country = Form.useWatch<string | undefined>('country', form);
  const save = useAction(api.endpoints.changeAddress, {
    form,
    onSuccess({ supplements }) {
      const isBilled = supplements.some(({ status, address }) => status === 'due' && address);
      toast.success(t(isBilled ? 'address.billed' : 'address.saved'));
      onClose();
      if (isBilled) onBilled?.();
    },
  });

  function send(values: ShippingAddress) {
    const given = Object.entries<string | undefined>(values).filter(([, part]) => part?.trim());
    void save.run({ id: order.id, shippingAddress: Object.fromEntries(given) as ShippingAddress });
  }

  return (
    <FormDialog
      form={form}
      title={t(order.address ? 'address.title' : 'address.addPaper')}
      submitText={shared('save')}
      initialValues={order.address ?? { name: order.clientName }}
      scrollToFirstError={{ block: 'center', focus: true }}
      isRunning={save.isRunning}
      onClose={onClose}
      onFinish={send}
    >
      <AddressFields />
      {country && <PriceChange order={order} country={country} />}
    </FormDialog>
  );
}
