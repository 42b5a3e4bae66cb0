import { Card, Col, Form, Input, Row } from 'antd';
import type { ReactElement } from 'react';
import type { FormField, ShippingAddress } from '../../../api/api.generated';
import { CountrySelect } from '../../../shared/forms/country-select';
import { useTexts } from '../texts';
import { AnswerField } from './answer-field';

export function ShippingSection() {
  const t = useTexts();
  const country = Form.useWatch<string | undefined>(['shippingAddress', 'country']);

  const line = (name: keyof ShippingAddress, control: ReactElement, more?: Partial<FormField>) => (
    <AnswerField
      path={['shippingAddress', name]}
      field={{ name, label: t(`address.${name}`), type: 'text', required: true, ...more }}
      country={country}
    >
      {control}
    </AnswerField>
  );

  return (
    <Card title={t('form.shipping')}>
      {line('name', <Input autoComplete="shipping name" />)}
      {line('country', <CountrySelect />)}
      {line('line1', <Input autoComplete="shipping address-line1" />)}
      {line('line2', <Input autoComplete="shipping address-line2" />, { required: false })}
      <Row gutter={16}>
        <Col xs={24} sm={12}>
          {line('city', <Input autoComplete="shipping address-level2" />)}
        </Col>
        <Col xs={24} sm={12}>
          {line('postalCode', <Input autoComplete="shipping postal-code" />, { required: false })}
        </Col>
      </Row>
      {line('phone', <Input type="tel" autoComplete="shipping tel" />, { type: 'tel' })}
    </Card>
  );
}
