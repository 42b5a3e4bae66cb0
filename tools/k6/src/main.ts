import { fail, shutDown, shutDownWhenInterrupted } from '@sanaga/local-stack';
import { readCommandLine } from './command-line.js';
import { runLoad } from './run-load.js';

const choices = readCommandLine();
shutDownWhenInterrupted();
await runLoad(choices).then(shutDown, fail);
