import { sqlMigration } from '@sanaga/service-kit';

export const createNotifications = sqlMigration(
  'CreateNotifications1798194000000',
  `
  CREATE TABLE recipients (
    id uuid PRIMARY KEY,
    email text,
    name text NOT NULL,
    language text NOT NULL,
    is_admin boolean NOT NULL,
    wants_email boolean NOT NULL,
    wants_inbox boolean NOT NULL,
    version integer NOT NULL
  );
  CREATE INDEX recipients_admins_idx ON recipients (id) WHERE is_admin;

  CREATE TABLE messages (
    id uuid PRIMARY KEY,
    channel text NOT NULL,
    user_id uuid NOT NULL,
    lane text NOT NULL,
    content jsonb NOT NULL,
    occurred_at timestamptz(3) NOT NULL,
    position bigserial NOT NULL,
    attempts integer NOT NULL DEFAULT 0,
    due_at timestamptz(3) NOT NULL,
    expires_at timestamptz(3) NOT NULL,
    CONSTRAINT messages_channel_check CHECK (channel IN ('email', 'sms'))
  );
  CREATE INDEX messages_channel_due_at_idx ON messages (channel, due_at);
  CREATE INDEX messages_lane_occurred_at_position_idx ON messages (lane, occurred_at, position);

  CREATE TABLE notifications (
    id uuid PRIMARY KEY,
    user_id uuid NOT NULL,
    kind text NOT NULL,
    params jsonb NOT NULL,
    path text NOT NULL,
    is_read boolean NOT NULL DEFAULT false,
    created_at timestamptz(3) NOT NULL
  );
  CREATE INDEX notifications_user_id_created_at_id_idx ON notifications (user_id, created_at, id);
  CREATE INDEX notifications_unread_idx ON notifications (user_id) WHERE NOT is_read;
  `,
);
