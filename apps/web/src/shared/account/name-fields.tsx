import { Checkbox, Col, Form, Input, Row } from 'antd';
import { useTexts } from './texts';

/** `firstName`, `lastName` and `hasSingleName`. A single name goes in `firstName`. */
export function NameFields() {
  const t = useTexts();
  const hasSingleName = Form.useWatch<boolean | undefined>('hasSingleName');
  return (
    <>
      <Row gutter={16}>
        <Col xs={24} sm={12}>
          <Form.Item
            name="firstName"
            label={t(hasSingleName ? 'onlyName' : 'firstName')}
            rules={[{ required: true, whitespace: true, message: t('firstNameRequired') }]}
          >
            <Input autoComplete="given-name" />
          </Form.Item>
        </Col>
        {!hasSingleName && (
          <Col xs={24} sm={12}>
            <Form.Item
              name="lastName"
              label={t('lastName')}
              rules={[{ required: true, whitespace: true, message: t('lastNameRequired') }]}
            >
              <Input autoComplete="family-name" />
            </Form.Item>
          </Col>
        )}
      </Row>
      <Form.Item name="hasSingleName" valuePropName="checked" style={{ marginTop: -12 }}>
        <Checkbox>{t('singleName')}</Checkbox>
      </Form.Item>
    </>
  );
}
