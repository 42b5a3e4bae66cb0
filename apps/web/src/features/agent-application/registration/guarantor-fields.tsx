import { CAMEROON, APPLICATION_TEXT_LIMITS as MAX } from '@sanaga/domain';
import { useTexts } from '../texts';
import { FieldGroup, PhoneField, TextField } from './form-parts';
import styles from './registration.module.css';

export function GuarantorFields({ number }: { number: 1 | 2 }) {
  const t = useTexts();
  const field = (name: 'name' | 'phone' | 'relationship' | 'address') => ({
    name: [`guarantor${number}`, name],
    label: t(`fields.${name}`),
  });
  return (
    <FieldGroup title={t('fields.guarantor', { number })} hint={t('register.guarantorHint')}>
      <div className={styles.pair}>
        <TextField {...field('name')} maxLength={MAX.name} />
        <PhoneField {...field('phone')} country={CAMEROON} />
        <TextField {...field('relationship')} maxLength={MAX.name} />
        <TextField {...field('address')} maxLength={MAX.address} />
      </div>
    </FieldGroup>
  );
}
