import { LANGUAGES, type Language } from '@sanaga/domain';
import { defineCall, nothing, shape } from '../protocol/call.js';
import * as Field from '../protocol/field.js';
import type { AuditFacts } from './events.js';

export class CsvQuery {
  @Field.OneOf(LANGUAGES, {
    name: 'Language',
    optional: true,
    description:
      'French gives French headings and the `;` that French Excel expects; any other, English',
  })
  language?: Language;
}

/** The gateway sends no row of an export until this has put it in the audit log. */
export const recordExport = defineCall({
  subject: 'admin-analytics.record-export',
  access: 'admin',
  input: shape<{ list: string; filters: AuditFacts }>(),
  reply: nothing,
});
