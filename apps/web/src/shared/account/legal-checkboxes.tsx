import { Checkbox, Form } from 'antd';
import { Link } from 'react-router-dom';
import { useTexts } from './texts';

export interface LegalTicks {
  acceptTerms?: boolean;
  acceptPrivacy?: boolean;
}

export const hasTickedBoth = (ticks?: LegalTicks): boolean =>
  ticks?.acceptTerms === true && ticks.acceptPrivacy === true;

const DOCUMENTS = [
  { field: 'acceptTerms', name: 'terms', to: '/terms-of-service', gap: 4 },
  { field: 'acceptPrivacy', name: 'privacy', to: '/privacy-policy', gap: 16 },
] as const;

export function LegalCheckboxes() {
  const t = useTexts();
  return DOCUMENTS.map(({ field, name, to, gap }) => (
    <Form.Item key={field} name={field} valuePropName="checked" style={{ marginBottom: gap }}>
      <Checkbox>
        {t(field)}{' '}
        <Link to={to} target="_blank">
          {t(name)}
        </Link>
      </Checkbox>
    </Form.Item>
  ));
}
