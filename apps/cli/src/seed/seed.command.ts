import type { HistorySize } from '@sanaga/history';
import type { Bus } from '@sanaga/messaging';
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Headcount } from './load/make-accounts.js';

interface Options extends Partial<HistorySize>, Headcount {
  demo?: boolean;
  load?: boolean;
  out: string;
  seed: string;
  days: number;
  history?: boolean;
}

const REQUESTS_PER_USER = 10;

const between = (min: number, max: number) => (text: string) => {
  const number = Number(text);
  if (/^\d+$/.test(text) && number >= min && number <= max) return number;
  throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
};

/** It becomes part of email addresses. */
function seedName(text: string): string {
  if (/^[a-z0-9]{1,20}$/.test(text) && text !== 'demo') return text;
  throw new InvalidArgumentError('It must be 1 to 20 small letters or digits, and not "demo".');
}

async function bulkSize({ seed, days, requests, users }: Options, command: Command) {
  if (requests === undefined) {
    const stray = ['users', 'days', 'seed'].find(
      (name) => command.getOptionValueSource(name) === 'cli',
    );
    return stray ? command.error(`error: --${stray} needs --requests`) : undefined;
  }
  const { loadGenerator } = await import('./history.js');
  const { fewestUsers } = await loadGenerator();
  const fewest = fewestUsers({ requests, days });
  const usual = Math.max(fewest, Math.ceil(requests / REQUESTS_PER_USER));
  if (users !== undefined && users < fewest) {
    command.error(`error: ${requests} requests in ${days} days need --users ${fewest} or more`);
  }
  return { seed, days, requests, users: users ?? usual };
}

const DEMO_OPTIONS = ['demo', 'history', 'requests', 'users', 'days', 'seed'];

const loadOption = (flags: string, description: string): Option =>
  new Option(flags, description).conflicts(DEMO_OPTIONS);

export function addSeedCommand(
  program: Command,
  withBus: (work: (bus: Bus) => Promise<void>) => Promise<void>,
): void {
  program
    .command('seed')
    .description('fill the system with made-up data; refused in production')
    .option('--demo', 'the example catalogue and the demo accounts; a second run changes nothing')
    .option('--history', 'also a few months of history, in which the demo accounts take part')
    .option('--requests <count>', 'also a history of this many requests', between(100, 1_000_000))
    .option('--users <count>', 'its users (default: one for ten requests)', between(1, 100_000))
    .option('--days <count>', 'how far back it goes', between(90, 3_650), 730)
    .option('--seed <name>', 'names it; another name adds another history', seedName, 'bulk')
    .addOption(loadOption('--load', 'instead, a new set of accounts for a load test'))
    .addOption(
      loadOption('--customers <count>', 'in it').argParser(between(1, 10_000)).default(100),
    )
    .addOption(loadOption('--agents <count>', 'in it').argParser(between(3, 1_000)).default(20))
    .addOption(loadOption('--out <file>', 'lists it; - prints it').default('load-accounts.json'))
    .action(async (options: Options, command: Command) => {
      if (options.load) {
        const { seedLoad } = await import('./load/seed-load.js');
        return withBus((bus) => seedLoad(bus, options, options.out));
      }
      if (!options.demo) command.error('error: choose --demo or --load');
      const extras = { history: options.history, bulk: await bulkSize(options, command) };
      const { seedDemo } = await import('./seed-demo.js');
      await withBus((bus) => seedDemo(bus, extras));
    });
}
