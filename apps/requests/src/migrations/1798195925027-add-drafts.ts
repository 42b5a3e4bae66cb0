import { sqlMigration } from '@sanaga/service-kit';

export const addDrafts = sqlMigration(
  'AddDrafts1798195925027',
  `
    CREATE TABLE request_drafts (
      id uuid NOT NULL,
      customer_id uuid NOT NULL,
      version integer NOT NULL,
      editor_id uuid NOT NULL,
      document_type_id uuid NOT NULL,
      typed_values jsonb NOT NULL,
      files jsonb NOT NULL,
      updated_at TIMESTAMP(3) WITH TIME ZONE NOT NULL,
      CONSTRAINT request_drafts_pkey PRIMARY KEY (id)
    );

    CREATE INDEX request_drafts_customer_id_idx ON request_drafts  (customer_id);

    CREATE INDEX request_drafts_updated_at_idx ON request_drafts  (updated_at);

    CREATE TABLE discarded_objects (
      storage_key text NOT NULL,
      CONSTRAINT discarded_objects_pkey PRIMARY KEY (storage_key)
    );

    ALTER TABLE document_requests ADD draft_id uuid;

    CREATE UNIQUE INDEX document_requests_one_per_draft_idx ON document_requests (customer_id, draft_id)
    WHERE draft_id IS NOT NULL;

    ALTER TABLE request_files ADD draft_id uuid;

    CREATE INDEX request_files_draft_id_idx ON request_files  (draft_id);

    CREATE INDEX request_files_unused_idx ON request_files  (uploaded_by) WHERE request_id IS NULL;

    ALTER TABLE request_drafts
    ADD CONSTRAINT request_drafts_document_type_id_fkey FOREIGN KEY (document_type_id) REFERENCES document_types (id) ON DELETE CASCADE ON UPDATE NO ACTION;

    ALTER TABLE request_files
    ADD CONSTRAINT request_files_draft_id_fkey FOREIGN KEY (draft_id) REFERENCES request_drafts (id) ON DELETE SET NULL ON UPDATE NO ACTION;
  `,
);
