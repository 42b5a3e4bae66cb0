import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runQuietly } from '../processes/run-command.js';
import { step } from '../progress.js';
import { StackError } from '../stack-error.js';
import { findProgram } from './find-program.js';

export interface Package {
  source: 'conda-forge' | 'Debian';
  name: string;
  /** The folder that it is installed into, which holds nothing else. */
  prefix: string;
  /** Its main executable, relative to the prefix. */
  executable: string;
}

const INSTALLERS = {
  'conda-forge': { tools: ['micromamba', 'mamba', 'conda'], install: installFromCondaForge },
  Debian: { tools: ['apt-get'], install: installFromDebian },
};

/** Written last, so that an interrupted installation is done again. */
const markerOf = ({ prefix }: Package): string => join(prefix, '.installed');

const toolFor = ({ source }: Package): string | undefined =>
  INSTALLERS[source].tools.map((tool) => findProgram(tool)).find(Boolean);

/** Installs those that are missing, or says in one message all that has to be done by hand. */
export async function install(packages: Package[]): Promise<void> {
  const missing = packages.filter((each) => !existsSync(markerOf(each)));
  const unobtainable = missing.filter((each) => !toolFor(each)).map(adviceFor);
  if (unobtainable.length > 0) {
    throw new StackError(
      ['Sanaga needs programs that it cannot install here:', ...unobtainable].join('\n'),
    );
  }
  for (const each of missing) {
    await step(`Installing ${each.name} from ${each.source} into ${each.prefix}`, async () => {
      rmSync(each.prefix, { recursive: true, force: true });
      await INSTALLERS[each.source].install(toolFor(each) ?? '', each);
      writeFileSync(markerOf(each), '');
    });
  }
}

function adviceFor({ name, source }: Package): string {
  const tools = INSTALLERS[source].tools.join(' or ');
  return `  ${name}: put it on PATH, or provide ${tools} to get it from ${source}`;
}

async function installFromCondaForge(conda: string, { name, prefix }: Package): Promise<void> {
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  await runQuietly(conda, ['create', '--yes', '--quiet', '--prefix', prefix, ...channel, name]);
}

/** With lists and a cache of its own, apt needs no root and leaves the system as it was. */
async function installFromDebian(aptGet: string, { name, prefix }: Package): Promise<void> {
  const cwd = join(prefix, 'apt');
  for (const folder of ['lists/partial', 'cache'])
    mkdirSync(join(cwd, folder), { recursive: true });
  const options = ['-o', `Dir::State::Lists=${cwd}/lists`, '-o', `Dir::Cache=${cwd}/cache`];
  await runQuietly(aptGet, [...options, 'update'], { cwd });
  await runQuietly(aptGet, [...options, 'download', name], { cwd });
  for (const archive of readdirSync(cwd).filter((file) => file.endsWith('.deb'))) {
    await runQuietly('dpkg', ['--extract', archive, prefix], { cwd });
  }
  rmSync(cwd, { recursive: true });
}
