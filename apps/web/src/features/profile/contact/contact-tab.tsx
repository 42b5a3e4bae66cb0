import { Form, Input } from 'antd';
import { useAccount } from '../../../shared/session/session-context';
import { ProfileForm } from '../profile-form';
import styles from '../profile.module.css';
import { Section } from '../section';
import { useTexts } from '../texts';
import { EmailSection } from './email-section';

export function ContactTab() {
  const t = useTexts();
  const isAgent = useAccount().agentProfile !== null;
  return (
    <div className={styles.stack}>
      <Section title={t('contact.title')} hint={t('contact.hint')}>
        <ProfileForm name="contact">
          <Form.Item name="phone" label={t('contact.phone')}>
            <Input type="tel" autoComplete="tel" placeholder="+1234567890" />
          </Form.Item>
          <Form.Item
            name="whatsappNumber"
            label={t('contact.whatsapp')}
            extra={t('contact.whatsappHint')}
            rules={[{ required: isAgent }]}
          >
            <Input type="tel" placeholder="+1234567890" />
          </Form.Item>
        </ProfileForm>
      </Section>
      <EmailSection />
    </div>
  );
}
