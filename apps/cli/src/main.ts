#!/usr/bin/env node
import { CommanderError } from 'commander';
import { EXIT, exitCodeOf, messageOf } from './failure.js';
import { leaveInstall } from './install.js';
import { program } from './program.js';

async function run(): Promise<number> {
  try {
    await program.parseAsync();
    return EXIT.done;
  } catch (error) {
    // Commander has already printed the help, or what is wrong with the command line.
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.usage;
    console.error(messageOf(error));
    return exitCodeOf(error);
  }
}

const exitCode = await run();
// Exiting would cut off what a slow pipe has yet to take.
await new Promise((resolve) => process.stdout.write('', resolve));
await leaveInstall(exitCode);
