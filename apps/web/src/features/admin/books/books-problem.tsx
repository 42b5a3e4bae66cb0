import { toFrancs } from '@sanaga/domain';
import type { BooksProblem } from '../../../api/api.generated';
import { useFormats } from '../../../shared/i18n/use-formats';
import { Detailed } from '../lists/cells';
import { useTexts } from '../texts';

export function BooksProblemLine({ problem }: { problem: BooksProblem }) {
  const t = useTexts();
  const { number } = useFormats();
  const { code, subject, detail, actualCents, expectedCents } = problem;
  const measure = t.keysOf('booksMeasures').find((each) => each === code);
  // Not rounded: books that are wrong may be so by less than a franc.
  const francs = (cents: number) => `${number(toFrancs(cents))}\u00a0CFA`;
  return (
    <Detailed detail={`${code} · ${subject}`}>
      {measure && actualCents !== undefined && expectedCents !== undefined ? (
        t('books.problem', {
          measure: t(`booksMeasures.${measure}`),
          actual: francs(actualCents),
          expected: francs(expectedCents),
        })
      ) : (
        <span lang="en">{detail}</span>
      )}
    </Detailed>
  );
}
