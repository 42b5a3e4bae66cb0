import { fail, shutDown, shutDownWhenInterrupted } from '@sanaga/local-stack';
import { runInTerminal } from '@sanaga/local-stack/toolkit';
import { Command } from 'commander';
import { checkUpgrade } from './check/check-upgrade.js';
import { recordedReleases } from './fixture.js';
import { recordRelease } from './record/record-release.js';

const MAX_RUN_MS = 10 * 60_000;

/** A stack lives as long as its process, so each release is checked in a process of its own. */
async function checkEveryRelease(): Promise<void> {
  for (const release of recordedReleases()) {
    const exitCode = await runInTerminal(process.execPath, [process.argv[1] ?? '', release]);
    if (exitCode !== 0) throw new Error(`The upgrade from ${release} failed.`);
  }
}

const program = new Command('npm run test:upgrade --')
  .description("Runs today's code on the data that earlier releases wrote")
  .argument('[release]', `only one of ${recordedReleases().join(', ')}`)
  .action((release?: string) => (release ? checkUpgrade(release) : checkEveryRelease()));
program
  .command('record')
  .description("saves what this checkout writes and answers, as a release's fixture")
  .argument('<release>', 'its version')
  .action(recordRelease);

shutDownWhenInterrupted();
setTimeout(() => void shutDown(1, 'The run took too long.'), MAX_RUN_MS);
await program.parseAsync().then(() => shutDown(0), fail);
