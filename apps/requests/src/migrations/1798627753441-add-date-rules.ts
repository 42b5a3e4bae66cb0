import { sqlMigration } from '@sanaga/service-kit';

// Each type gets a new version of its form, so stored requests keep the one that they answered.
export const addDateRules = sqlMigration(
  'AddDateRules1798627753441',
  `
    WITH ruled AS MATERIALIZED (
      SELECT form.id AS old_id, gen_random_uuid() AS id, supporting_documents, (
        SELECT jsonb_agg(
          field || CASE
            WHEN field->>'type' <> 'date' THEN '{}'
            WHEN field->>'name' = 'date_of_death'
              AND required_fields @> '[{"name": "date_of_birth", "type": "date"}]'
              THEN '{"isPast": true, "notBefore": "date_of_birth"}'
            WHEN field->>'name' IN ('date_of_birth', 'date_of_marriage', 'date_of_death')
              THEN '{"isPast": true}'
            ELSE '{}'
          END::jsonb
          ORDER BY place
        )
        FROM jsonb_array_elements(required_fields) WITH ORDINALITY AS fields (field, place)
      ) AS fields, required_fields AS old_fields
      FROM form_versions form
      WHERE form.id IN (SELECT form_id FROM document_types)
    ), added AS (
      INSERT INTO form_versions (id, required_fields, supporting_documents)
      SELECT id, fields, supporting_documents FROM ruled WHERE fields <> old_fields
      RETURNING id
    )
    UPDATE document_types SET form_id = ruled.id
    FROM ruled JOIN added USING (id) WHERE form_id = ruled.old_id;
  `,
);
