import type { ApplicationDraft, ApplicationState, ApplicationSummary } from '@sanaga/contracts';
import { fullName } from '@sanaga/domain';
import type { Application } from './application.entity.js';

export const toState = (application: Application): ApplicationState => ({
  id: application.id,
  status: application.status,
  completedStages: application.completedStages,
  coverageAreas: application.coverageAreas,
  adminNotes: application.adminNotes,
  createdAt: application.createdAt.toISOString(),
  reviewedAt: application.reviewedAt?.toISOString() ?? null,
});

export const toSummary = (application: Application): ApplicationSummary => ({
  ...toState(application),
  userId: application.userId,
  name: fullName(application),
  phone: application.phone,
  idType: application.idType,
});

export const toDraft = (application: Application): ApplicationDraft => ({
  firstName: application.firstName,
  lastName: application.lastName ?? undefined,
  hasSingleName: application.lastName === null,
  phone: application.phone,
  whatsappNumber: application.whatsappNumber,
  address: application.address,
  city: application.city,
  coverageAreas: application.coverageAreas,
  idType: application.idType,
  idNumber: application.idNumber,
  idFrontFileId: application.idFrontFileId,
  idBackFileId: application.idBackFileId,
  certificationFileIds: application.certificationFileIds,
  guarantor1: application.guarantor1,
  guarantor2: application.guarantor2,
});

type FileChoices = Pick<
  ApplicationDraft,
  'idFrontFileId' | 'idBackFileId' | 'certificationFileIds'
>;

export const fileIdsOf = (form: FileChoices): string[] =>
  [form.idFrontFileId, form.idBackFileId, ...(form.certificationFileIds ?? [])].filter(
    (id) => id !== undefined,
  );
