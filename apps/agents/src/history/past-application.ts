import type { Guarantor, PastApplicant } from '@sanaga/contracts';
import { canonicalIdNumber, HOUR_MS, ID_TYPES, REVIEW_CHECKS, REVIEW_STAGES } from '@sanaga/domain';
import { Dice } from '@sanaga/history';
import type { Application } from '../applications/application.entity.js';

const guarantorOf = ({ lastName, address }: PastApplicant, relationship: string): Guarantor => ({
  name: `Demo ${lastName}`,
  phone: '+237670000001',
  relationship,
  address,
});

export function pastApplication(
  applicant: PastApplicant,
  contractVersion: string,
  adminId: string,
): Application {
  const { id: userId, firstName, lastName, phone, address, city, coverageAreas } = applicant;
  const dice = new Dice(`application ${userId}`);
  const status = applicant.outcome === 'deactivated' ? 'approved' : applicant.outcome;
  const isReviewed = status !== 'pending';
  const idNumber = `DEMO-${dice.digits(9)}`;
  return {
    id: dice.uuid(),
    userId,
    firstName,
    lastName,
    phone,
    whatsappNumber: phone,
    address,
    city,
    coverageAreas,
    idType: dice.favourFirst(ID_TYPES),
    idNumber,
    canonicalIdNumber: canonicalIdNumber(idNumber),
    idFrontFileId: dice.uuid(),
    idBackFileId: dice.uuid(),
    certificationFileIds: [],
    guarantor1: guarantorOf(applicant, 'Uncle'),
    guarantor2: guarantorOf(applicant, 'Cousin'),
    contractVersion,
    status,
    completedStages:
      status === 'approved' ? [...REVIEW_STAGES] : REVIEW_CHECKS.slice(0, dice.between(0, 2)),
    adminNotes: status === 'rejected' ? 'The photo of the ID card cannot be read.' : null,
    reviewedBy: isReviewed ? adminId : null,
    reviewedAt: isReviewed ? new Date(applicant.appliedAtMs + dice.between(2, 20) * HOUR_MS) : null,
    version: isReviewed ? 2 : 1,
    createdAt: new Date(applicant.appliedAtMs),
  };
}
