import { foldText } from '@sanaga/domain';
import { AutoComplete, Col, Form, Input, Row } from 'antd';
import { serverToday } from '../../../api/transport/server-clock';
import { NameFields } from '../../../shared/account/name-fields';
import { useFailureTexts } from '../../../shared/failures/use-failure-texts';
import { CountrySelect } from '../../../shared/forms/country-select';
import { ProfileForm } from '../profile-form';
import { Section } from '../section';
import { useTexts } from '../texts';
import { mainCitiesOf } from './main-cities';

export function PersonalTab() {
  const t = useTexts();
  return (
    <Section title={t('personal.title')} hint={t('personal.hint')}>
      <ProfileForm name="personal">
        <NameFields />
        <Row gutter={16}>
          <Col xs={24} sm={12}>
            <BirthDateField />
          </Col>
          <Col xs={24} sm={12}>
            <Form.Item name="nationality" label={t('personal.nationality')}>
              <Input />
            </Form.Item>
          </Col>
          <Col xs={24} sm={12}>
            <Form.Item name="countryOfResidence" label={t('personal.country')}>
              <CountrySelect allowClear />
            </Form.Item>
          </Col>
          <Col xs={24} sm={12}>
            <CityField />
          </Col>
        </Row>
        <Form.Item name="address" label={t('personal.address')}>
          <Input.TextArea autoSize={{ minRows: 2 }} autoComplete="street-address" />
        </Form.Item>
      </ProfileForm>
    </Section>
  );
}

function BirthDateField() {
  const t = useTexts();
  const { describeIssue } = useFailureTexts();
  const validator = (_rule: unknown, date?: string | null) =>
    date && date > serverToday()
      ? Promise.reject(new Error(describeIssue({ code: 'date_in_future' })))
      : Promise.resolve();
  return (
    <Form.Item name="dateOfBirth" label={t('personal.dateOfBirth')} rules={[{ validator }]}>
      <Input type="date" autoComplete="bday" />
    </Form.Item>
  );
}

/** Offers the country's main cities, and takes any other. */
function CityField() {
  const t = useTexts();
  const country = Form.useWatch<string | null | undefined>('countryOfResidence');
  return (
    <Form.Item name="city" label={t('personal.city')}>
      <AutoComplete
        options={mainCitiesOf(country).map((value) => ({ value }))}
        showSearch={{
          filterOption: (typed, option) => foldText(option?.value ?? '').includes(foldText(typed)),
        }}
      />
    </Form.Item>
  );
}
