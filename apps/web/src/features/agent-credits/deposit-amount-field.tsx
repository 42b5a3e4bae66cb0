import { toFrancs } from '@sanaga/domain';
import type { AgentBalances } from '../../api/api.generated';
import { FrancsField } from '../../shared/forms/francs-field';
import { useFormats } from '../../shared/i18n/use-formats';
import { useTexts } from './texts';

export type Bounds = Pick<AgentBalances, 'minDepositCents' | 'maxDepositCents'>;

export function DepositAmountField({ bounds }: { bounds: Bounds }) {
  const t = useTexts();
  const { number } = useFormats();
  const { minDepositCents: min, maxDepositCents: max } = bounds;
  const tooSmall = t('form.tooSmall', { amount: number(toFrancs(min)) });
  const tooLarge = t('form.tooLarge', { amount: number(toFrancs(max)) });
  return (
    <FrancsField
      name="amountCents"
      label={t('form.amount')}
      rules={[
        { required: true, type: 'number', min, message: tooSmall },
        { type: 'number', max, message: tooLarge },
      ]}
    />
  );
}
