import { formatPhone } from '@sanaga/domain';
import type { ApplicationDetails, Guarantor } from '../../../api/api.generated';
import { useFormats } from '../../../shared/i18n/use-formats';
import { Fact, Facts } from '../../../shared/ui/facts';
import { Section } from '../../../shared/ui/section';
import { ApplicationTag } from '../application-tag';
import { useTexts } from '../texts';

const Phone = ({ number }: { number: string }) => (
  <a href={`tel:${number}`}>{formatPhone(number)}</a>
);

export function ApplicantFacts({ application }: { application: ApplicationDetails }) {
  const t = useTexts();
  const { dayAndTime } = useFormats();
  const { reviewedAt, agentContractVersion: version } = application;
  return (
    <Section title={application.name} extra={<ApplicationTag status={application.status} />}>
      <Facts layout="grid">
        <Fact label={t('fields.phone')}>
          <Phone number={application.phone} />
        </Fact>
        <Fact label={t('fields.whatsapp')}>
          <Phone number={application.whatsappNumber} />
        </Fact>
        <Fact label={t('fields.idType')}>{t(`idTypes.${application.idType}`)}</Fact>
        <Fact label={t('fields.idNumber')}>{application.idNumber}</Fact>
        <Fact label={t('fields.address')}>{application.address}</Fact>
        <Fact label={t('fields.city')}>{application.city}</Fact>
        <Fact label={t('fields.coverage')}>{application.coverageAreas.join(', ')}</Fact>
        <Fact label={t('review.contract')}>{t('review.contractAccepted', { version })}</Fact>
        <Fact label={t('fields.appliedOn')}>{dayAndTime(application.createdAt)}</Fact>
        <Fact label={t('fields.reviewedOn')}>{reviewedAt && dayAndTime(reviewedAt)}</Fact>
      </Facts>
    </Section>
  );
}

export function GuarantorFacts({ number, guarantor }: { number: number; guarantor: Guarantor }) {
  const t = useTexts();
  return (
    <Section title={t('fields.guarantor', { number })}>
      <Facts>
        <Fact label={t('fields.name')}>{guarantor.name}</Fact>
        <Fact label={t('fields.phone')}>
          <Phone number={guarantor.phone} />
        </Fact>
        <Fact label={t('fields.relationship')}>{guarantor.relationship}</Fact>
        <Fact label={t('fields.address')}>{guarantor.address}</Fact>
      </Facts>
    </Section>
  );
}
