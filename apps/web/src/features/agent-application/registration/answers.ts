import type {
  AgentProgramme,
  ApplicationDraft,
  Profile,
  SavedApplicationDraft,
  StoredFile,
} from '../../../api/api.generated';

type FileField = 'idFrontFileId' | 'idBackFileId' | 'certificationFileIds';

/** The form's values. Its file fields keep the API's names, so that a refusal finds them. */
export type Answers = Omit<ApplicationDraft, FileField> &
  Record<FileField, StoredFile[]> & { agentContractAccepted?: boolean };

const draftFromProfile = (profile: Profile): ApplicationDraft => ({
  firstName: profile.firstName ?? undefined,
  lastName: profile.lastName ?? undefined,
  hasSingleName: profile.hasSingleName,
  phone: profile.phone ?? undefined,
  whatsappNumber: profile.whatsappNumber ?? undefined,
  address: profile.address ?? undefined,
  city: profile.city ?? undefined,
});

export function initialAnswers(
  { draft: saved, files }: SavedApplicationDraft,
  profile: Profile,
  { cities }: AgentProgramme,
): Answers {
  const draft = saved ?? draftFromProfile(profile);
  const filesOf = (ids: (string | undefined)[] = []) =>
    ids.flatMap((id) => files.filter((file) => file.id === id));
  return {
    ...draft,
    coverageAreas: cities.filter((city) => draft.coverageAreas?.includes(city)),
    idFrontFileId: filesOf([draft.idFrontFileId]),
    idBackFileId: filesOf([draft.idBackFileId]),
    certificationFileIds: filesOf(draft.certificationFileIds),
  };
}

export function toSavedDraft({ agentContractAccepted, ...answers }: Answers) {
  const { idFrontFileId: front, idBackFileId: back, certificationFileIds: others } = answers;
  const draft: ApplicationDraft = {
    ...answers,
    idFrontFileId: front[0]?.id,
    idBackFileId: back[0]?.id,
    certificationFileIds: others.map(({ id }) => id),
  };
  return { draft, files: [...front, ...back, ...others] };
}
