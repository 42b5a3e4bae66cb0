import { contentLanguageOf } from '@sanaga/domain';
import { Checkbox, Form } from 'antd';
import type { AgentProgramme } from '../../../api/api.generated';
import { useLanguage } from '../../../shared/i18n/language';
import { useTexts } from '../texts';
import { FieldGroup } from './form-parts';
import styles from './registration.module.css';

export function ContractFields({ programme }: { programme: AgentProgramme }) {
  const t = useTexts();
  const language = contentLanguageOf(useLanguage());
  const { contractTexts, contractVersion: version } = programme;
  const text = contractTexts.find((each) => each.language === language) ?? contractTexts[0];
  if (!text) return null;
  return (
    <FieldGroup title={text.title}>
      <article
        className={styles.contract}
        lang={text.language}
        aria-label={text.title}
        tabIndex={0}
      >
        {text.paragraphs.map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
      </article>
      <Form.Item
        name="agentContractAccepted"
        valuePropName="checked"
        rules={[
          { required: true, type: 'enum', enum: [true], message: t('register.contractRequired') },
        ]}
      >
        <Checkbox>{t('register.accept', { version })}</Checkbox>
      </Form.Item>
    </FieldGroup>
  );
}
