import { join } from 'node:path';
import { answersOk, freePort, httpUrl, shutDown } from '@sanaga/local-stack';
import { onShutdown, ServerProcess } from '@sanaga/local-stack/toolkit';
import type { DataSet } from '../data/data-set.js';
import { Client } from '../load/client.js';

/** Starts the bare process that the product's reads are compared with. */
export async function startFloor({ stack: { settings } }: DataSet) {
  const port = await freePort();
  const plan = {
    name: 'floor',
    command: process.execPath,
    args: [join(import.meta.dirname, 'server.js')],
    options: { env: { PORT: String(port), DATABASE_URL: settings.databaseUrl('requests') } },
    isReady: () => answersOk(`${httpUrl(port)}/ready`),
  };
  const server = new ServerProcess(plan, settings.folder, (_, why) => void shutDown(1, why));
  onShutdown(() => server.stop());
  await server.start();
  return { server, client: new Client(httpUrl(port), ({ id }) => ({ 'x-user-id': id })) };
}
