import { fail, shutDown, shutDownWhenInterrupted, StackError } from '@sanaga/local-stack/toolkit';
import { check } from './check.js';
import { rehearse } from './rehearse.js';

const COMMANDS: Record<string, (args: string[]) => Promise<void>> = { check, rehearse };

shutDownWhenInterrupted();
try {
  const [name = '', ...args] = process.argv.slice(2);
  const command = COMMANDS[name];
  if (!command) throw new StackError(`Choose one of: ${Object.keys(COMMANDS).join(', ')}.`);
  await command(args);
  await shutDown(0);
} catch (error) {
  await fail(error);
}
