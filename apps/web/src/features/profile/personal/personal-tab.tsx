import { foldText } from '@sanaga/domain';
import { AutoComplete, Col, Form, Input, Row } from 'antd';
import { NameFields } from '../../../shared/account/name-fields';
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
            <Form.Item name="dateOfBirth" label={t('personal.dateOfBirth')}>
              <Input type="date" autoComplete="bday" />
            </Form.Item>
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
