import { Link } from 'react-router-dom';
import { useGetLegalComplianceQuery } from '../../../api/api.generated';
import { useFormats } from '../../../shared/i18n/use-formats';
import { QueryView } from '../../../shared/queries/query-view';
import { Row } from '../row';
import { Section } from '../section';
import { useTexts } from '../texts';

export function LegalTab() {
  const t = useTexts();
  const { dayAndTime } = useFormats();
  const acceptance = (version: string | null, at: string | null) =>
    version && at ? t('legal.accepted', { version, date: dayAndTime(at) }) : t('legal.notAccepted');
  return (
    <Section title={t('legal.title')} hint={t('legal.hint')}>
      <QueryView query={useGetLegalComplianceQuery()} failureTitle={t('legal.failed')}>
        {(legal) => (
          <ul>
            <Row
              title={<Link to="/terms-of-service">{t('legal.terms')}</Link>}
              detail={acceptance(legal.termsVersionAccepted, legal.termsAcceptedAt)}
            />
            <Row
              title={<Link to="/privacy-policy">{t('legal.privacy')}</Link>}
              detail={acceptance(legal.privacyVersionAccepted, legal.privacyAcceptedAt)}
            />
          </ul>
        )}
      </QueryView>
    </Section>
  );
}
