import * as Field from './field.js';

/** An open form, and what it knows of its draft. */
export class DraftEditor {
  @Field.Id({ description: 'Chosen anew each time the form is opened' }) editorId!: string;
  @Field.Whole({ optional: true, description: 'The version that this editor read, if it read one' })
  seenVersion?: number;
}

export const DraftEditorField = () =>
  Field.Nested(DraftEditor, {
    optional: true,
    description: 'With it, the call is refused if the draft has changes that it has not seen',
  });
