import { OmitType, PartialType } from '@nestjs/swagger';
import {
  APPLICATION_TEXT_LIMITS as MAX,
  ID_TYPES,
  MAX_CERTIFICATIONS,
  type IdType,
} from '@sanaga/domain';
import { defineCall, nothing, shape } from '../protocol/call.js';
import { DraftEditor, DraftEditorField } from '../protocol/draft-editor.js';
import * as Field from '../protocol/field.js';
import { UPLOAD_TIMEOUT_MS, type Upload } from '../protocol/upload.js';
import { StoredFile } from '../requests/files.js';
import { ApplicationState } from './application-state.js';

export class ContractText {
  @Field.Text() language!: string;
  @Field.Text() title!: string;
  @Field.Texts() paragraphs!: string[];
}

export class AgentProgramme {
  @Field.Texts({ description: 'The coverage areas on offer' }) cities!: string[];
  @Field.Text() contractVersion!: string;
  @Field.ListOf(ContractText, { description: 'English first' }) contractTexts!: ContractText[];
}

export class Guarantor {
  @Field.Text({ max: MAX.name }) name!: string;
  @Field.Text({ max: MAX.phone, description: 'Without a prefix, in Cameroon' }) phone!: string;
  @Field.Text({ max: MAX.name }) relationship!: string;
  @Field.Text({ max: MAX.address }) address!: string;
}

export class NewApplication {
  @Field.Text({ max: MAX.name }) firstName!: string;
  @Field.Text({ max: MAX.name, optional: true }) lastName?: string;

  @Field.Flag({ optional: true, description: '"I have only one name": it goes in firstName' })
  hasSingleName?: boolean;

  @Field.Text({ max: MAX.phone }) phone!: string;
  @Field.Text({ max: MAX.phone }) whatsappNumber!: string;
  @Field.Text({ max: MAX.address }) address!: string;
  @Field.Text({ max: MAX.name }) city!: string;
  @Field.Texts({ min: 1 }) coverageAreas!: string[];
  @Field.OneOf(ID_TYPES, { name: 'IdType' }) idType!: IdType;
  @Field.Text({ max: MAX.idNumber }) idNumber!: string;
  @Field.Id() idFrontFileId!: string;
  @Field.Id() idBackFileId!: string;
  @Field.Ids({ optional: true, max: MAX_CERTIFICATIONS }) certificationFileIds?: string[];
  @Field.Nested(Guarantor) guarantor1!: Guarantor;
  @Field.Nested(Guarantor) guarantor2!: Guarantor;
  @Field.Flag() agentContractAccepted!: boolean;
  @Field.Text({ description: 'The version that was read' }) agentContractVersion!: string;
  @DraftEditorField() draftEditor?: DraftEditor;
}

export class DraftGuarantor extends PartialType(Guarantor) {}

/** The form as far as it has been filled in. Consent is never part of it. */
export class ApplicationDraft extends PartialType(
  OmitType(NewApplication, [
    'coverageAreas',
    'guarantor1',
    'guarantor2',
    'agentContractAccepted',
    'agentContractVersion',
    'draftEditor',
  ]),
) {
  @Field.Texts({ optional: true }) coverageAreas?: string[];
  @Field.Nested(DraftGuarantor, { optional: true }) guarantor1?: DraftGuarantor;
  @Field.Nested(DraftGuarantor, { optional: true }) guarantor2?: DraftGuarantor;
}

export class ApplicationDraftContent extends ApplicationDraft {
  @DraftEditorField() draftEditor?: DraftEditor;
}

export class SavedApplicationDraft {
  @Field.Whole({ description: '0 until a draft is saved' }) version!: number;
  @Field.Nested(ApplicationDraft, { nullable: true }) draft!: ApplicationDraft | null;
  @Field.ListOf(StoredFile, { description: 'Those that the draft names' }) files!: StoredFile[];
}

export const getAgentProgramme = defineCall({
  subject: 'agents.get-programme',
  access: 'signed-in',
  input: nothing,
  reply: AgentProgramme,
});

/** Without a draft, a rejected applicant starts from what they sent last time. */
export const getApplicationDraft = defineCall({
  subject: 'agents.get-application-draft',
  access: 'verified',
  input: nothing,
  reply: SavedApplicationDraft,
});

export const saveApplicationDraft = defineCall({
  subject: 'agents.save-application-draft',
  access: 'verified',
  input: ApplicationDraftContent,
  reply: nothing,
});

export const uploadApplicationFile = defineCall({
  subject: 'agents.upload-application-file',
  access: 'verified',
  input: shape<Upload>(),
  reply: StoredFile,
  idempotent: true,
  timeoutMs: UPLOAD_TIMEOUT_MS,
});

export const submitApplication = defineCall({
  subject: 'agents.submit-application',
  access: 'verified',
  input: NewApplication,
  reply: ApplicationState,
  idempotent: true,
});
