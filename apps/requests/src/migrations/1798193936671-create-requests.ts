import { sqlMigration } from '@sanaga/service-kit';

export const createRequests = sqlMigration(
  'CreateRequests1798193936671',
  `
    CREATE TABLE form_versions (
      id uuid NOT NULL,
      required_fields jsonb NOT NULL,
      supporting_documents jsonb NOT NULL,
      CONSTRAINT form_versions_pkey PRIMARY KEY (id)
    );

    CREATE TABLE document_types (
      id uuid NOT NULL,
      name text NOT NULL,
      description text NOT NULL,
      translations jsonb NOT NULL,
      price_cents bigint NOT NULL,
      express_price_cents bigint NOT NULL,
      processing_days integer NOT NULL,
      express_processing_days integer NOT NULL,
      auto_approve_enabled boolean NOT NULL,
      is_active boolean NOT NULL,
      form_id uuid NOT NULL,
      CONSTRAINT document_types_name_key UNIQUE (name),
      CONSTRAINT document_types_prices_check CHECK (
        price_cents >= 0
        AND price_cents % 100 = 0
        AND express_price_cents >= 0
        AND express_price_cents % 100 = 0
      ),
      CONSTRAINT document_types_pkey PRIMARY KEY (id)
    );

    CREATE TABLE document_requests (
      id uuid NOT NULL,
      version integer NOT NULL,
      customer_id uuid NOT NULL,
      agent_id uuid,
      status text NOT NULL,
      payment_status text NOT NULL,
      is_disputed boolean NOT NULL,
      document_type jsonb NOT NULL,
      form_id uuid NOT NULL,
      form_data jsonb NOT NULL,
      town text NOT NULL,
      notes text,
      shipping_address jsonb NOT NULL,
      express boolean NOT NULL,
      check_scan boolean NOT NULL,
      needed_by date,
      search_text text NOT NULL,
      price_cents bigint NOT NULL,
      express_cents bigint NOT NULL,
      shipping_cents bigint NOT NULL,
      total_cents bigint NOT NULL,
      refunded_cents bigint NOT NULL,
      terms jsonb NOT NULL,
      digital_copies integer NOT NULL,
      courier_service text,
      tracking_number text,
      shipment jsonb,
      rating jsonb,
      has_payment_under_review boolean NOT NULL,
      reminded_of TIMESTAMP(3) WITH TIME ZONE,
      missed_due_date date,
      next_timer_at TIMESTAMP(3) WITH TIME ZONE,
      estimated_completion_date date NOT NULL,
      created_at TIMESTAMP(3) WITH TIME ZONE NOT NULL,
      updated_at TIMESTAMP(3) WITH TIME ZONE NOT NULL,
      offered_at TIMESTAMP(3) WITH TIME ZONE,
      agent_assigned_at TIMESTAMP(3) WITH TIME ZONE,
      processing_started_at TIMESTAMP(3) WITH TIME ZONE,
      information_asked_at TIMESTAMP(3) WITH TIME ZONE,
      reported_unobtainable_at TIMESTAMP(3) WITH TIME ZONE,
      certified_at TIMESTAMP(3) WITH TIME ZONE,
      scan_approved_at TIMESTAMP(3) WITH TIME ZONE,
      shipped_at TIMESTAMP(3) WITH TIME ZONE,
      delivered_at TIMESTAMP(3) WITH TIME ZONE,
      settled_at TIMESTAMP(3) WITH TIME ZONE,
      CONSTRAINT document_requests_refund_check CHECK (refunded_cents BETWEEN 0 AND total_cents),
      CONSTRAINT document_requests_not_own_check CHECK (agent_id <> customer_id),
      CONSTRAINT document_requests_work_is_paid_check CHECK (
        status IN ('pending', 'rejected', 'cancelled')
        OR (
          agent_id IS NOT NULL
          AND payment_status <> 'unpaid'
        )
      ),
      CONSTRAINT document_requests_total_check CHECK (
        total_cents = price_cents + express_cents + shipping_cents
      ),
      CONSTRAINT document_requests_prices_check CHECK (
        price_cents >= 0
        AND price_cents % 100 = 0
        AND express_cents >= 0
        AND express_cents % 100 = 0
        AND shipping_cents >= 0
        AND shipping_cents % 100 = 0
      ),
      CONSTRAINT document_requests_payment_status_check CHECK (
        payment_status IN (
          'unpaid',
          'held',
          'released',
          'refunded',
          'partially_refunded'
        )
      ),
      CONSTRAINT document_requests_status_check CHECK (
        status IN (
          'pending',
          'agent_assigned',
          'processing',
          'certified',
          'shipped',
          'delivered',
          'rejected',
          'cancelled'
        )
      ),
      CONSTRAINT document_requests_pkey PRIMARY KEY (id)
    );

    CREATE INDEX document_requests_timers_idx ON document_requests (next_timer_at)
    WHERE
      next_timer_at IS NOT NULL;

    CREATE INDEX document_requests_held_idx ON document_requests (id) WHERE payment_status = 'held';

    CREATE INDEX document_requests_pool_idx ON document_requests (created_at, id)
    WHERE
      status = 'pending'
      AND offered_at IS NOT NULL;

    CREATE INDEX document_requests_agent_id_created_at_id_idx ON document_requests (agent_id, created_at, id);

    CREATE INDEX document_requests_customer_id_created_at_id_idx ON document_requests (customer_id, created_at, id);

    CREATE TABLE claims (
      id uuid NOT NULL,
      request_id uuid NOT NULL,
      agent_id uuid NOT NULL,
      fee_cents bigint NOT NULL,
      state text NOT NULL,
      created_at TIMESTAMP(3) WITH TIME ZONE NOT NULL,
      ended_at TIMESTAMP(3) WITH TIME ZONE,
      CONSTRAINT claims_state_check CHECK (
        state IN (
          'reserved',
          'confirmed',
          'voided',
          'handed_back',
          'forfeited'
        )
      ),
      CONSTRAINT claims_pkey PRIMARY KEY (id)
    );

    CREATE INDEX claims_handed_back_idx ON claims (agent_id, request_id)
    WHERE
      state = 'handed_back';

    CREATE INDEX claims_reserved_idx ON claims (agent_id) WHERE state = 'reserved';

    CREATE UNIQUE INDEX claims_one_of_each_idx ON claims (request_id, state)
    WHERE
      state IN ('reserved', 'confirmed');

    CREATE TABLE claiming_pauses (
      id uuid NOT NULL,
      is_paused boolean NOT NULL,
      changed_at TIMESTAMP(3) WITH TIME ZONE NOT NULL,
      version integer NOT NULL,
      CONSTRAINT claiming_pauses_pkey PRIMARY KEY (id)
    );

    CREATE TABLE couriers (
      code text NOT NULL,
      name text NOT NULL,
      tracking_url_template text,
      "position" integer NOT NULL,
      CONSTRAINT couriers_pkey PRIMARY KEY (code)
    );

    CREATE TABLE settings (
      only_row boolean NOT NULL,
      fee_cents bigint NOT NULL,
      commission_percent integer NOT NULL,
      platform_percent integer NOT NULL,
      scan_check_hours integer NOT NULL,
      release_after_days integer NOT NULL,
      unpaid_expiry_days integer NOT NULL,
      pool_expiry_days integer NOT NULL,
      hand_back_limit integer NOT NULL,
      CONSTRAINT settings_fee_check CHECK (
        fee_cents >= 0
        AND fee_cents % 100 = 0
      ),
      CONSTRAINT settings_shares_check CHECK (
        commission_percent >= 0
        AND platform_percent >= 0
        AND commission_percent + platform_percent <= 100
      ),
      CONSTRAINT settings_only_row_check CHECK (only_row),
      CONSTRAINT settings_pkey PRIMARY KEY (only_row)
    );

    CREATE TABLE shipping_zones (
      id uuid NOT NULL,
      name text NOT NULL,
      translations jsonb NOT NULL,
      countries text array NOT NULL,
      price_cents bigint NOT NULL,
      transit_days integer NOT NULL,
      CONSTRAINT shipping_zones_name_key UNIQUE (name),
      CONSTRAINT shipping_zones_price_check CHECK (
        price_cents >= 0
        AND price_cents % 100 = 0
      ),
      CONSTRAINT shipping_zones_pkey PRIMARY KEY (id)
    );

    CREATE TABLE agent_copies (
      id uuid NOT NULL,
      agent_code text NOT NULL,
      is_active boolean NOT NULL,
      max_active_requests integer NOT NULL,
      coverage_areas text array NOT NULL,
      version integer NOT NULL,
      CONSTRAINT agent_copies_pkey PRIMARY KEY (id)
    );

    CREATE TABLE person_copies (
      id uuid NOT NULL,
      first_name text,
      last_name text,
      phone text,
      whatsapp_number text,
      address text,
      is_suspended boolean NOT NULL,
      version integer NOT NULL,
      CONSTRAINT person_copies_pkey PRIMARY KEY (id)
    );

    CREATE TABLE payment_copies (
      id uuid NOT NULL,
      request_id uuid NOT NULL,
      may_fund boolean NOT NULL,
      version integer NOT NULL,
      CONSTRAINT payment_copies_pkey PRIMARY KEY (id)
    );

    CREATE INDEX payment_copies_request_id_idx ON payment_copies (request_id);

    CREATE TABLE request_files (
      id uuid NOT NULL,
      uploaded_by uuid NOT NULL,
      request_id uuid,
      category text,
      enclosed_in uuid,
      storage_key text NOT NULL,
      file_name text NOT NULL,
      format text NOT NULL,
      file_size integer NOT NULL,
      sent_size integer NOT NULL,
      created_at TIMESTAMP(3) WITH TIME ZONE NOT NULL,
      CONSTRAINT request_files_category_check CHECK ((request_id IS NULL) = (category IS NULL)),
      CONSTRAINT request_files_pkey PRIMARY KEY (id)
    );

    CREATE INDEX request_files_request_id_idx ON request_files (request_id);

    CREATE TABLE disputes (
      id uuid NOT NULL,
      version integer NOT NULL,
      request_id uuid NOT NULL,
      agent_id uuid NOT NULL,
      opened_by uuid NOT NULL,
      dispute_type text NOT NULL,
      description text NOT NULL,
      status text NOT NULL,
      priority text NOT NULL,
      outcome text,
      resolution_notes text,
      resolved_by uuid,
      created_at TIMESTAMP(3) WITH TIME ZONE NOT NULL,
      resolved_at TIMESTAMP(3) WITH TIME ZONE,
      CONSTRAINT disputes_status_check CHECK (
        status IN ('pending', 'investigating', 'resolved', 'closed')
      ),
      CONSTRAINT disputes_pkey PRIMARY KEY (id)
    );

    CREATE INDEX disputes_request_id_idx ON disputes (request_id);

    CREATE UNIQUE INDEX disputes_one_open_idx ON disputes (request_id)
    WHERE
      status IN ('pending', 'investigating');

    CREATE TABLE request_history (
      request_id uuid NOT NULL,
      version integer NOT NULL,
      change text NOT NULL,
      from_status text,
      to_status text NOT NULL,
      actor_id uuid,
      admin_notes text,
      changed_at TIMESTAMP(3) WITH TIME ZONE NOT NULL,
      CONSTRAINT request_history_pkey PRIMARY KEY (request_id, version)
    );

    CREATE TABLE messages (
      id uuid NOT NULL,
      request_id uuid NOT NULL,
      author_id uuid NOT NULL,
      author text NOT NULL,
      body text NOT NULL,
      change text,
      request_version integer,
      created_at TIMESTAMP(3) WITH TIME ZONE NOT NULL,
      CONSTRAINT messages_pkey PRIMARY KEY (id)
    );

    CREATE INDEX messages_request_id_created_at_id_idx ON messages (request_id, created_at, id);

    ALTER TABLE document_types
    ADD CONSTRAINT document_types_form_id_fkey FOREIGN KEY (form_id) REFERENCES form_versions (id) ON DELETE NO ACTION ON UPDATE NO ACTION;

    ALTER TABLE document_requests
    ADD CONSTRAINT document_requests_form_id_fkey FOREIGN KEY (form_id) REFERENCES form_versions (id) ON DELETE NO ACTION ON UPDATE NO ACTION;

    ALTER TABLE claims
    ADD CONSTRAINT claims_request_id_fkey FOREIGN KEY (request_id) REFERENCES document_requests (id) ON DELETE NO ACTION ON UPDATE NO ACTION;

    ALTER TABLE request_files
    ADD CONSTRAINT request_files_request_id_fkey FOREIGN KEY (request_id) REFERENCES document_requests (id) ON DELETE NO ACTION ON UPDATE NO ACTION;

    ALTER TABLE disputes
    ADD CONSTRAINT disputes_request_id_fkey FOREIGN KEY (request_id) REFERENCES document_requests (id) ON DELETE NO ACTION ON UPDATE NO ACTION;

    ALTER TABLE request_history
    ADD CONSTRAINT request_history_request_id_fkey FOREIGN KEY (request_id) REFERENCES document_requests (id) ON DELETE NO ACTION ON UPDATE NO ACTION;

    ALTER TABLE messages
    ADD CONSTRAINT messages_request_id_fkey FOREIGN KEY (request_id) REFERENCES document_requests (id) ON DELETE NO ACTION ON UPDATE NO ACTION;

    INSERT INTO settings (
      only_row, fee_cents, commission_percent, platform_percent,
      scan_check_hours, release_after_days, unpaid_expiry_days, pool_expiry_days, hand_back_limit
    ) VALUES (true, 30000, 15, 15, 48, 7, 7, 14, 3);

    INSERT INTO couriers (position, code, name, tracking_url_template) VALUES
      (1, 'dhl', 'DHL', 'https://www.dhl.com/global-en/home/tracking.html?tracking-id={trackingNumber}'),
      (2, 'fedex', 'FedEx', 'https://www.fedex.com/fedextrack/?trknbr={trackingNumber}'),
      (3, 'ups', 'UPS', 'https://www.ups.com/track?tracknum={trackingNumber}'),
      (4, 'gig', 'GIG Logistics', NULL),
      (5, 'red-star', 'Red Star Express', NULL),
      (6, 'ems', 'EMS', NULL),
      (7, 'other', 'Other', NULL);
  `,
);
