import { MAX_NAME_LENGTH } from '@sanaga/domain';
import { Checkbox, Col, Form, Input, Row } from 'antd';
import { useTexts } from './texts';

/** `firstName`, `lastName` and `hasSingleName`. A single name goes in `firstName`. */
export function NameFields({ requiredMessage }: { requiredMessage?: string }) {
  const t = useTexts();
  const hasSingleName = Form.useWatch<boolean | undefined>('hasSingleName');
  return (
    <>
      <Row gutter={16}>
        <Col xs={24} sm={12}>
          <Form.Item
            name="firstName"
            label={t(hasSingleName ? 'onlyName' : 'firstName')}
            rules={[
              {
                required: true,
                whitespace: true,
                message: requiredMessage ?? t('firstNameRequired'),
              },
            ]}
          >
            <Input autoComplete="given-name" maxLength={MAX_NAME_LENGTH} />
          </Form.Item>
        </Col>
        {!hasSingleName && (
          <Col xs={24} sm={12}>
            <Form.Item
              name="lastName"
              label={t('lastName')}
              rules={[
                {
                  required: true,
                  whitespace: true,
                  message: requiredMessage ?? t('lastNameRequired'),
                },
              ]}
            >
              <Input autoComplete="family-name" maxLength={MAX_NAME_LENGTH} />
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
