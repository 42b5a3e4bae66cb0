import { buildProduct } from './commands/build.js';
import { dev } from './commands/dev.js';
import { migration } from './commands/migration.js';
import { start } from './commands/start.js';
import { test } from './commands/test.js';
import { bench, chaos, load } from './commands/tools.js';
import { fail, shutDownWhenInterrupted } from './shutdown.js';
import { StackError } from './stack-error.js';

const COMMANDS: Record<string, (args: string[]) => Promise<void>> = {
  start,
  dev,
  test,
  migration,
  bench,
  chaos,
  load,
  build: buildProduct,
};

shutDownWhenInterrupted();
try {
  const [name = '', ...args] = process.argv.slice(2);
  const command = COMMANDS[name];
  if (!command) throw new StackError(`Choose one of: ${Object.keys(COMMANDS).join(', ')}.`);
  await command(args);
} catch (error) {
  await fail(error);
}
