import { contentLanguageOf } from '@sanaga/domain';
import { Typography } from 'antd';
import type { LegalDocument } from '../../api/api.generated';
import { useLanguage } from '../../shared/i18n/language';
import { useFormats } from '../../shared/i18n/use-formats';
import { useTexts } from './texts';

const HEADING = '## ';

/** Plain text, in which a blank line parts paragraphs and "## " starts a heading. */
export function LegalText({ content, headingLevel }: { content: string; headingLevel: 2 | 5 }) {
  const lang = contentLanguageOf(useLanguage());
  const blocks = content.split(/\n\s*\n|(?:\n(?=## ))/).flatMap((block) => {
    const [first = '', ...rest] = block.trim().split('\n');
    return first.startsWith(HEADING) ? [first, rest.join('\n')] : [block];
  });
  return blocks.filter(Boolean).map((block, index) =>
    block.startsWith(HEADING) ? (
      <Typography.Title key={index} lang={lang} level={headingLevel}>
        {block.slice(HEADING.length)}
      </Typography.Title>
    ) : (
      <Typography.Paragraph key={index} lang={lang} style={{ whiteSpace: 'pre-line' }}>
        {block}
      </Typography.Paragraph>
    ),
  );
}

export function VersionLine({ document: { version, effectiveDate } }: { document: LegalDocument }) {
  const t = useTexts();
  return t('version', { version, date: useFormats().calendarDate(effectiveDate) });
}
