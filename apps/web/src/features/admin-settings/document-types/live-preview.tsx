import { LANGUAGES } from '@sanaga/domain';
import { Form, Radio, type FormInstance } from 'antd';
import { useDeferredValue, useMemo, useState, type ComponentType } from 'react';
import { I18nextProvider } from 'react-i18next';
import type { DocumentType, DocumentTypeEdit } from '../../../api/api.generated';
import { i18n, LANGUAGE_NAMES, useLanguage } from '../../../shared/i18n/language';
import { Section } from '../../../shared/ui/section';
import styles from '../settings.module.css';
import { useTexts } from '../texts';
import { toPreview } from './type-values';

export interface PreviewProps {
  /** The customer's own form. */
  OrderPreview: ComponentType<{ type: DocumentType }>;
}

export function LivePreview({
  form,
  OrderPreview,
}: PreviewProps & { form: FormInstance<DocumentTypeEdit> }) {
  const t = useTexts();
  const [language, setLanguage] = useState(useLanguage());
  const speaker = useMemo(() => i18n.cloneInstance({ lng: language }), [language]);

  // Typing does not wait for a whole order form to be drawn again.
  const values = useDeferredValue(
    Form.useWatch<DocumentTypeEdit | undefined>([], { form, preserve: true }),
  );
  const preview = useMemo(
    () => values && <OrderPreview type={toPreview(values)} />,
    [values, OrderPreview],
  );

  const languages = (
    <Radio.Group
      aria-label={t('types.previewLanguage')}
      optionType="button"
      size="small"
      value={language}
      options={LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }))}
      onChange={({ target }) => setLanguage(target.value as typeof language)}
    />
  );

  return (
    <div className={styles.preview}>
      <Section title={t('types.preview')} extra={languages}>
        <div lang={language}>
          <I18nextProvider i18n={speaker}>{preview}</I18nextProvider>
        </div>
      </Section>
    </div>
  );
}
