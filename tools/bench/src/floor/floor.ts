import { join } from 'node:path';
import { answersOk, freePort, httpUrl, shutDown } from '@sanaga/local-stack';
import { onShutdown, ServerProcess } from '@sanaga/local-stack/toolkit';
import type { DataSet } from '../data/data-set.js';
import { Client } from '../load/client.js';

const CREATE_OUTBOX = `
  CREATE SCHEMA IF NOT EXISTS bench_floor AUTHORIZATION requests;
  CREATE TABLE IF NOT EXISTS bench_floor.outbox (LIKE requests.outbox INCLUDING ALL);
  ALTER TABLE bench_floor.outbox OWNER TO requests`;

/** Its outbox names every request that it wrote, also in a run that was killed. */
const REMOVE_ROWS = `
  WITH written AS (DELETE FROM bench_floor.outbox RETURNING (event->>'entityId')::uuid AS id),
  ids AS (SELECT array_agg(id) AS ids FROM written),
  keys AS (DELETE FROM requests.idempotency_keys
           WHERE reply->>'id' = ANY((SELECT ids FROM ids)::text[])),
  files AS (DELETE FROM requests.request_files
            WHERE request_id = ANY((SELECT ids FROM ids)::uuid[])),
  history AS (DELETE FROM requests.request_history
              WHERE request_id = ANY((SELECT ids FROM ids)::uuid[]))
  DELETE FROM requests.document_requests WHERE id = ANY((SELECT ids FROM ids)::uuid[])`;

/** The bare process that the product is compared with. It works on the product's own tables. */
export class Floor {
  private constructor(
    readonly client: Client,
    private readonly server: ServerProcess,
    private readonly dataSet: DataSet,
  ) {}

  /** To submit, it needs a request that the product has just written. */
  static async start(dataSet: DataSet, sampleRequestId?: string): Promise<Floor> {
    const { settings } = dataSet.stack;
    const port = await freePort();
    const env = {
      PORT: String(port),
      DATABASE_URL: settings.databaseUrl('requests'),
      SAMPLE_REQUEST_ID: sampleRequestId,
    };
    const plan = {
      name: 'floor',
      command: process.execPath,
      args: [join(import.meta.dirname, 'server.js')],
      options: { env },
      isReady: () => answersOk(`${httpUrl(port)}/ready`),
    };
    const server = new ServerProcess(plan, settings.folder, (_, why) => void shutDown(1, why));
    const client = new Client(httpUrl(port), ({ id }) => ({ 'x-user-id': id }));
    const floor = new Floor(client, server, dataSet);
    await dataSet.sql(CREATE_OUTBOX);
    onShutdown(() => floor.stop());
    await server.start();
    return floor;
  }

  async removeRows(): Promise<void> {
    await this.dataSet.sql(REMOVE_ROWS);
  }

  async stop(): Promise<void> {
    await this.server.stop();
    await this.removeRows();
  }
}
