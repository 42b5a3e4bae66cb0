import { CONTENT_LANGUAGES } from '@sanaga/domain';
import { Modal, Tabs } from 'antd';
import { LANGUAGE_NAMES } from '../../../shared/i18n/language';
import { QueryView } from '../../../shared/queries/query-view';
import { Section } from '../../../shared/ui/section';
import styles from '../settings.module.css';
import { useVersion, type DocumentKind } from './use-version';

interface VersionDialogProps {
  kind: DocumentKind;
  id: string;
  title: string;
  onClose: () => void;
}

export function VersionDialog({ kind, id, title, onClose }: VersionDialogProps) {
  return (
    <Modal open width={760} title={title} footer={null} onCancel={onClose}>
      <QueryView query={useVersion(kind, id)}>
        {({ texts }) => (
          <Tabs
            items={CONTENT_LANGUAGES.map((language) => ({
              key: language,
              label: LANGUAGE_NAMES[language],
              children: (
                <div lang={language} className={styles.legalText}>
                  <Section title={texts[language].title}>{texts[language].content}</Section>
                </div>
              ),
            }))}
          />
        )}
      </QueryView>
    </Modal>
  );
}
