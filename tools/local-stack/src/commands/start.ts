import { SERVER_PROJECTS, WEB_PROJECTS } from '../build.js';
import type { CrashHandler } from '../processes/server-process.js';
import { nativePrograms } from '../programs/native-programs.js';
import { fail, shutDown } from '../shutdown.js';
import { announce } from '../stack/announce.js';
import { Settings } from '../stack/settings.js';
import { startStack } from '../stack/stack.js';
import { readUserChoices } from '../stack/user-choices.js';

const MAX_RESTARTS = 10;

export async function start(): Promise<void> {
  const settings = await Settings.from(await readUserChoices());
  await startStack({
    settings,
    projects: [...SERVER_PROJECTS, ...WEB_PROJECTS],
    programSource: nativePrograms,
    onCrash: restartWithinLimit(),
  });
  announce(settings);
}

function restartWithinLimit(): CrashHandler {
  let restarts = 0;
  return (server, report) => {
    console.error(`\n${report}`);
    if (++restarts > MAX_RESTARTS) {
      void shutDown(1, `Stopping after ${MAX_RESTARTS} restarts.`);
    } else {
      server.start().then(() => console.log('It is running again.'), fail);
    }
  };
}
