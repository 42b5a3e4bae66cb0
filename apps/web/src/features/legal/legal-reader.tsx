import { Button, Card, Typography } from 'antd';
import { useState } from 'react';
import type { LegalDocument } from '../../api/api.generated';
import { LegalText, VersionLine } from './legal-text';
import { useTexts } from './texts';

const PREVIEW_LENGTH = 400;
const READER_HEIGHT = 600;

export function LegalReader({ document }: { document: LegalDocument }) {
  const t = useTexts();
  const [isOpen, setIsOpen] = useState(false);
  const { title, content } = document;
  const isLong = content.length > PREVIEW_LENGTH;
  const shown = isLong && !isOpen ? `${content.slice(0, PREVIEW_LENGTH).trimEnd()}…` : content;
  return (
    <Card size="small" title={title}>
      <Typography.Paragraph type="secondary">
        <VersionLine document={document} />
      </Typography.Paragraph>
      <section
        aria-label={title}
        tabIndex={isOpen ? 0 : undefined}
        style={{ maxHeight: READER_HEIGHT, overflowY: 'auto' }}
      >
        <LegalText content={shown} headingLevel={5} />
      </section>
      {isLong && (
        <Button
          type="link"
          aria-expanded={isOpen}
          onClick={() => setIsOpen(!isOpen)}
          style={{ padding: 0 }}
        >
          {t(isOpen ? 'readLess' : 'readAll')}
        </Button>
      )}
    </Card>
  );
}
