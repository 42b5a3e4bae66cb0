import { answersOk, locateProgram, obtain } from '@sanaga/local-stack/toolkit';
import { checkBooks, signInAsAdmin } from './check-books.js';
import type { Choices } from './command-line.js';
import { EXIT } from './exit-codes.js';
import { judgeMemory } from './judge-memory.js';
import { runK6 } from './run-k6.js';
import { startThrowawaySite, type Site } from './site.js';
import { watchMemory } from './watch-memory.js';

/** Returns the exit code. */
export async function runLoad(choices: Choices): Promise<number> {
  const { url, accounts, profile } = choices;
  const { k6 } = await obtain({ k6: locateProgram('k6') });
  const site: Site =
    url && accounts
      ? { url, accountsFile: accounts, metricsUrls: {}, crashes: [] }
      : await startThrowawaySite();
  if (!(await answersOk(`${site.url}/api/v1/document-types`))) {
    console.error(`Sanaga does not answer at ${site.url}.`);
    return EXIT.unreachable;
  }
  // Only a site that knows the accounts gets any load, and production cannot have them.
  await signInAsAdmin(site);

  const running = runK6(k6, site, choices);
  const samples = await watchMemory(site.metricsUrls, running);
  const memory = judgeMemory(samples, { mustStayFlat: profile === 'soak' });
  const problems = [...(await running), ...memory.problems, ...site.crashes];
  if (samples.size > 0) console.table(memory.table);
  for (const problem of problems) console.error(problem);

  const books = await checkBooks(site);
  for (const { code, subject, detail } of books.problems) console.error(code, subject, detail);
  console.log(books.balanced ? 'The books balance.' : 'The books do not balance.');
  if (!books.balanced) return EXIT.unbalanced;
  return problems.length > 0 ? EXIT.failed : EXIT.passed;
}
