import { Bus } from '@sanaga/messaging';
import { loadConfig, ServiceConfig } from '@sanaga/service-kit';
import { Command } from 'commander';
import { addSeedCommand } from './seed/seed.command.js';

const program = new Command('sanaga').description('Operates a running Sanaga system');

addSeedCommand(program, async (work) => {
  const bus = await Bus.connect('cli', loadConfig(ServiceConfig).NATS_URL);
  await work(bus).finally(() => bus.close());
});

await program.parseAsync().catch((error: unknown) => {
  program.error(error instanceof Error ? error.message : String(error));
});
