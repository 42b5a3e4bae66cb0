import { birthOrder, newCustomer, withDatabase } from '@sanaga/testing';
import type { QueryRunner } from 'typeorm';
import { addDateRules } from '../migrations/1798627753441-add-date-rules.js';
import { buildForm } from './editing/build-form.js';
import * as records from './starter/civil-records.js';

test('a birth or a diploma in 2085, and a death before the birth, are refused on their field', async () => {
  const customer = await newCustomer();
  const order = await birthOrder(customer);
  const types = await customer.list('/document-types');
  const death = types.find(({ name }) => name === 'Death Certificate');
  const diploma = types.find(({ name }) => name === 'Diploma Certification');
  const errorsOf = async (documentTypeId, answers) => {
    const formData = { ...order.formData, ...answers };
    return (await customer.send('POST /requests', { ...order, documentTypeId, formData })).body
      .errors;
  };

  expect(await errorsOf(order.documentTypeId, { date_of_birth: '2085-03-01' })).toMatchObject({
    'formData.date_of_birth': { code: 'date_in_future' },
  });
  expect(await errorsOf(diploma.id, { year_awarded: 2085 })).toMatchObject({
    'formData.year_awarded': { code: 'date_in_future' },
  });
  expect(await errorsOf(death.id, { date_of_death: '1989' })).toMatchObject({
    'formData.date_of_death': { code: 'before_other_date' },
  });
});

test('an admin’s date can follow another date of the form, and nothing else', () => {
  const date = (label, rules = {}) => ({
    label,
    translations: { fr: { label } },
    type: 'date',
    ...rules,
  });
  const build = (notBefore) =>
    buildForm({
      requiredFields: [date('Wed on'), date('Divorced on', { isPast: true, notBefore })],
      supportingDocuments: [],
    } as never);

  expect(build('Wed on').issues).toEqual({});
  expect(build('Wed on').form.requiredFields[1]).toMatchObject({
    isPast: true,
    notBefore: 'wed_on',
  });
  for (const other of ['Divorced on', 'Born on']) {
    expect(build(other).issues).toEqual({
      'requiredFields.1.notBefore': { code: 'invalid_choice' },
    });
  }
});

test('installed starter forms gain the rules in a new version, and the old one stays', async () => {
  const forms = [records.birth, records.marriage, records.death].map(
    ({ requiredFields }) => requiredFields,
  );
  const before = forms.map((fields) =>
    fields.map((field) => ({ ...field, isPast: undefined, notBefore: undefined })),
  );

  const rows = await withDatabase('requests', async (client) => {
    await client.query('BEGIN');
    // Temporary tables hide the real ones from this connection alone.
    await client.query(`
      CREATE TEMP TABLE form_versions (LIKE form_versions INCLUDING ALL);
      CREATE TEMP TABLE document_types (
        place serial, form_id uuid REFERENCES form_versions, old_id uuid)`);
    for (const fields of before) {
      await client.query(
        `WITH form AS (
           INSERT INTO form_versions (id, required_fields, supporting_documents)
           VALUES (gen_random_uuid(), $1, '[]') RETURNING id)
         INSERT INTO document_types (form_id, old_id) SELECT id, id FROM form`,
        [JSON.stringify(fields)],
      );
    }
    await new addDateRules().up(client as unknown as QueryRunner);
    const migrated = await client.query(`
      SELECT (SELECT required_fields FROM form_versions WHERE id = form_id) AS current,
             (SELECT required_fields FROM form_versions WHERE id = old_id) AS old
      FROM document_types ORDER BY place`);
    await client.query('ROLLBACK');
    return migrated.rows;
  });

  expect(rows.map(({ current }) => current)).toEqual(forms);
  expect(rows.map(({ old }) => old)).toEqual(before);
});
