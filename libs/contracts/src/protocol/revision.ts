import * as Field from './field.js';

export const Revision = () =>
  Field.Text({
    max: 64,
    description: 'Send back the one that you read. After another change: `settings_changed`',
  });

/** Something that two admins may be editing at once. */
export class Revised {
  @Revision() revision!: string;
}
