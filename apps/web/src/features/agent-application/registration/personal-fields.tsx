import { APPLICATION_TEXT_LIMITS as MAX } from '@sanaga/domain';
import { Button, Form } from 'antd';
import { NameFields } from '../../../shared/account/name-fields';
import { CheckboxGroup } from '../../../shared/forms/checkbox-group';
import { useAccount } from '../../../shared/session/session-context';
import { useTexts } from '../texts';
import { FieldGroup, PhoneField, TextField } from './form-parts';
import styles from './registration.module.css';

interface PersonalFieldsProps {
  cities: string[];
  onCopyPhone: () => void;
}

export function PersonalFields({ cities, onCopyPhone }: PersonalFieldsProps) {
  const t = useTexts();
  const country = useAccount().profile.countryOfResidence;
  return (
    <FieldGroup title={t('register.personal')}>
      <NameFields requiredMessage={t('register.nameRequired')} />
      <div className={styles.pair}>
        <PhoneField name="phone" label={t('fields.phone')} country={country} />
        <PhoneField
          name="whatsappNumber"
          label={t('fields.whatsapp')}
          country={country}
          extra={
            <Button type="link" size="small" style={{ padding: 0 }} onClick={onCopyPhone}>
              {t('register.sameAsPhone')}
            </Button>
          }
        />
        <TextField
          name="address"
          label={t('fields.address')}
          maxLength={MAX.address}
          autoComplete="street-address"
        />
        <TextField
          name="city"
          label={t('fields.city')}
          maxLength={MAX.name}
          autoComplete="address-level2"
        />
      </div>
      <Form.Item
        name="coverageAreas"
        label={t('fields.coverage')}
        extra={t('register.coverageHint')}
        rules={[{ required: true, type: 'array', message: t('register.coverageRequired') }]}
      >
        <CheckboxGroup aria-label={t('fields.coverage')} options={cities} />
      </Form.Item>
    </FieldGroup>
  );
}
