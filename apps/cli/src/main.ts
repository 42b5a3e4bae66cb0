import { Command } from 'commander';
import { seedDemo } from './seed/seed-demo.js';

const program = new Command('sanaga').description('Operates a running Sanaga system');

program
  .command('seed')
  .description('Fill the system with data. Running it again changes nothing.')
  .requiredOption('--demo', 'the example catalogue and the demo accounts; refused in production')
  .action(seedDemo);

await program.parseAsync().catch((error: unknown) => {
  program.error(error instanceof Error ? error.message : String(error));
});
