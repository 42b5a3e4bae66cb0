import { Collapse } from 'antd';
import { Band } from './band';
import { useTexts } from './texts';

const QUESTIONS = ['paid', 'refund', 'delay', 'privacy', 'abroad', 'outside'] as const;

export function Faq() {
  const t = useTexts();
  return (
    <Band title={t('faq.title')} raised>
      <Collapse
        ghost
        size="large"
        expandIconPlacement="end"
        defaultActiveKey={QUESTIONS[0]}
        style={{ maxWidth: 760 }}
        styles={{
          header: { paddingInline: 0, fontWeight: 600 },
          body: { padding: '0 0 16px', color: 'var(--ant-color-text-secondary)' },
        }}
        items={QUESTIONS.map((key) => ({
          key,
          label: t(`faq.${key}.question`),
          children: t(`faq.${key}.answer`),
          style: { borderBottom: '1px solid var(--ant-color-border-secondary)', borderRadius: 0 },
        }))}
      />
    </Band>
  );
}
