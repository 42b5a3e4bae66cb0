import { CONTENT_LANGUAGES } from '@sanaga/domain';
import { Form, Radio, type FormInstance } from 'antd';
import { useDeferredValue, useMemo, type ComponentType } from 'react';
import type { DocumentType, DocumentTypeEdit } from '../../../api/api.generated';
import { LANGUAGE_NAMES, SpokenLanguage } from '../../../shared/i18n/language';
import { useOtherLanguage } from '../../../shared/i18n/use-other-language';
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
  const [language, chooseLanguage] = useOtherLanguage(null, 'pages');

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
      options={CONTENT_LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }))}
      onChange={({ target }) => chooseLanguage(target.value as typeof language)}
    />
  );

  return (
    <div className={styles.preview}>
      <Section title={t('types.preview')} extra={languages}>
        <div lang={language}>
          <SpokenLanguage value={language}>{preview}</SpokenLanguage>
        </div>
      </Section>
    </div>
  );
}
