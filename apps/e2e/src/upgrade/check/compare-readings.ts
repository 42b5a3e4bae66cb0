import assert from 'node:assert/strict';
import { eventually } from '@sanaga/testing';
import { answerTo, type People } from '../answers.js';
import type { Reading } from '../fixture.js';
import { differences, type Backup } from './differences.js';

const MAX_SHOWN = 40;

/** Differences that are meant. A change of behaviour also needs its line in the changelog. */
const EXPECTED = [
  // These few are the newest of many that the unapplied events add in no fixed order.
  /^admin GET \/admin\/overview: \.recentCreditTransactions\[/,
  // A revision is a digest of the group's settings, which gain new ones.
  /^admin GET \/admin\/settings\/\w+: \.revision /,
  // An agent now loses the client's last name as soon as a request ends without a release.
  /GET \/agent\/assignments: \.items\[\d+]\.clientName was "\w+ Demo", and is "\w+ D\."$/,
];

/** Waits until today's answers are the release's, and fails with those that never are. */
export async function compareReadings(
  readings: Reading[],
  people: People,
  backup: Backup,
): Promise<void> {
  async function differencesIn({ person, path, answer }: Reading): Promise<string[]> {
    const found = await answerTo(people[person], path).then(
      (now) => differences(answer, now, backup),
      (error: unknown) => [String(error)],
    );
    return found
      .map((difference) => `${person} GET ${path}: ${difference}`)
      .filter((line) => !EXPECTED.some((pattern) => pattern.test(line)));
  }

  let unequal = readings;
  await eventually(async () => {
    const found = new Map<Reading, string[]>();
    for (const reading of unequal) found.set(reading, await differencesIn(reading));
    unequal = unequal.filter((reading) => found.get(reading)?.length);
    const lines = [...found.values()].flat();
    const shown = lines.slice(0, MAX_SHOWN).join('\n');
    assert(lines.length === 0, `${lines.length} answers are not the release's:\n${shown}`);
  });
}
