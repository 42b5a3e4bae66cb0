import {
  CAMEROON,
  isApplicantsName,
  isApplicantsPhone,
  APPLICATION_TEXT_LIMITS as MAX,
} from '@sanaga/domain';
import { Form, type FormRule } from 'antd';
import { useFailureTexts } from '../../../shared/failures/use-failure-texts';
import { useAccount } from '../../../shared/session/session-context';
import { useTexts } from '../texts';
import type { Answers } from './answers';
import { FieldGroup, PhoneField, TextField } from './form-parts';
import styles from './registration.module.css';

export function GuarantorFields({ number }: { number: 1 | 2 }) {
  const t = useTexts();
  const form = Form.useFormInstance<Answers>();
  const { countryOfResidence } = useAccount().profile;
  const { describeIssue } = useFailureTexts();
  const mustNotBe = (isOwn: (typed: string, applicant: Answers) => boolean): FormRule => ({
    message: describeIssue({ code: 'own_guarantor' }),
    validator: (_rule, typed: string | undefined) =>
      typed && isOwn(typed, form.getFieldsValue())
        ? Promise.reject(new Error())
        : Promise.resolve(),
  });
  const anotherName = mustNotBe((typed, { firstName = null, lastName = null, hasSingleName }) =>
    isApplicantsName(typed, { firstName, lastName: hasSingleName ? null : lastName }),
  );
  const anotherPhone = mustNotBe((typed, { phone = '', whatsappNumber = '' }) =>
    isApplicantsPhone(typed, [phone, whatsappNumber], countryOfResidence),
  );
  const field = (name: 'name' | 'phone' | 'relationship' | 'address') => ({
    name: [`guarantor${number}`, name],
    label: t(`fields.${name}`),
  });
  return (
    <FieldGroup title={t('fields.guarantor', { number })} hint={t('register.guarantorHint')}>
      <div className={styles.pair}>
        <TextField {...field('name')} rules={[anotherName]} maxLength={MAX.name} />
        <PhoneField {...field('phone')} rules={[anotherPhone]} country={CAMEROON} />
        <TextField {...field('relationship')} maxLength={MAX.name} />
        <TextField {...field('address')} maxLength={MAX.address} />
      </div>
    </FieldGroup>
  );
}
