// Builds the product when npm packs it: for `npm pack`, and for an install from a git URL.
import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import process from 'node:process';

/** The outer command's options, which would misdirect the `npm ci` and `npm run` of the build. */
const OUTER_OPTION = /^npm_config_(global|location|prefix|local_prefix|install_links|dry_run)$/;

const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !OUTER_OPTION.test(name)),
);
// Standard output is left to `npm pack`, which prints the archive's name there.
execFileSync(process.execPath, ['tools/run.js', 'build'], { env, stdio: ['ignore', 2, 2] });
// From a git URL, npm finds the command already linked and does not make it executable.
chmodSync('apps/cli/dist/main.js', 0o755);
undoLinkToTemporaryClone();

/**
 * To prepare a git URL, npm runs a second `npm install` in a temporary clone. Under --global that
 * one links the clone in the package's place, and the package is then deleted with the clone.
 */
function undoLinkToTemporaryClone() {
  const { npm_config_global_prefix: prefix = '', _PACOTE_NO_PREPARE_: isSecondInstall } =
    process.env;
  const [clone, place] = [process.cwd(), join(prefix, 'lib/node_modules/sanaga')];
  if (isSecondInstall || !clone.includes('/_cacache/tmp/')) return;
  if (!existsSync(place) || realpathSync(place) !== clone) return;
  unlinkSync(place);
  mkdirSync(place);
}
