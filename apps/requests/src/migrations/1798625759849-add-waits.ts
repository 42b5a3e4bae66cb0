import { sqlMigration } from '@sanaga/service-kit';

export const addWaits = sqlMigration(
  'AddWaits1798625759849',
  `
    ALTER TABLE settings
      ADD answer_days integer NOT NULL DEFAULT 7,
      ADD shipping_days integer NOT NULL DEFAULT 3,
      ADD delivery_grace_days integer NOT NULL DEFAULT 3,
      ADD review_days integer NOT NULL DEFAULT 3;
    ALTER TABLE settings
      ALTER answer_days DROP DEFAULT,
      ALTER shipping_days DROP DEFAULT,
      ALTER delivery_grace_days DROP DEFAULT,
      ALTER review_days DROP DEFAULT;

    ALTER TABLE document_requests
      ADD was_shipped_before_redo boolean NOT NULL DEFAULT false,
      ADD referred_at TIMESTAMP(3) WITH TIME ZONE,
      ADD chased_at TIMESTAMP(3) WITH TIME ZONE;

    UPDATE document_requests SET terms = terms ||
      '{"answerDays": 7, "shippingDays": 3, "deliveryGraceDays": 3, "reviewDays": 3}';

    -- The timers' job works out the real timer of each request that is made due here.
    UPDATE document_requests request SET
      next_timer_at = now(),
      referred_at = (
        SELECT max(changed_at) FROM request_history
        WHERE request_id = request.id AND change IN ('paid', 'disputed', 'frozen', 'unfrozen')),
      was_shipped_before_redo = EXISTS (
        SELECT FROM request_history shipment JOIN request_history redo USING (request_id)
        WHERE request_id = request.id
          AND shipment.to_status = 'shipped' AND shipment.changed_at >= request.agent_assigned_at
          AND redo.change = 'dispute_resolved' AND redo.from_status IN ('shipped', 'delivered')
          AND redo.version > shipment.version)
    WHERE settled_at IS NULL;
  `,
);
