import { ORDER_LIMITS } from '@sanaga/domain';
import { AmountField, BilingualField, Row, WholeField } from '../editing/fields';
import { useTexts } from '../texts';

export function ExtraFields({ index }: { index: number }) {
  const t = useTexts();
  return (
    <>
      <BilingualField index={index} text="name" label={t('name')} max={100} />
      <BilingualField
        index={index}
        text="description"
        label={t('types.description')}
        max={500}
        optional
      />
      <Row>
        <AmountField name={[index, 'priceCents']} label={t('extras.price')} />
        <WholeField
          name={[index, 'maxQuantity']}
          label={t('extras.maxQuantity')}
          max={ORDER_LIMITS.extraQuantity}
        />
      </Row>
    </>
  );
}
