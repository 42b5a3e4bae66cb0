import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Lock } from '../processes/lock.js';
import { identityOf, isAlive } from '../processes/process-table.js';
import { inWorkspace } from '../workspace.js';

// Each start here is refused before it builds anything, at the latest for this busy port.
const occupant = createServer();
let busyPort: string;
let dataFolder: string;

beforeAll(async () => {
  await once(occupant.listen(0, '127.0.0.1'), 'listening');
  busyPort = String((occupant.address() as AddressInfo).port);
});
afterAll(() => occupant.close());
beforeEach(() => {
  dataFolder = mkdtempSync(join(tmpdir(), 'sanaga-start-'));
});
afterEach(() => rmSync(dataFolder, { recursive: true }));

function start(environment = {}) {
  const env = { ...process.env, SANAGA_DATA_DIR: dataFolder, PORT: busyPort, ...environment };
  const args = [inWorkspace('tools/local-stack/dist/main.js'), 'start'];
  return spawnSync(process.execPath, args, { env, encoding: 'utf8' });
}

function recordLeftover(identity) {
  mkdirSync(join(dataFolder, 'processes'));
  writeFileSync(join(dataFolder, 'processes/gateway'), `${identity}\nSIGTERM`);
}

const idleProcess = () => spawn('sleep', ['60'], { detached: true });

test('a busy port is named before anything is built', () => {
  const { status, stdout, stderr } = start();

  expect(stderr).toContain(`Port ${busyPort} is already in use`);
  expect(stdout).not.toContain('Building');
  expect(status).toBe(1);
});

test.each(['http', '0', '65536', '80.5'])('PORT=%s is refused', (PORT) => {
  expect(start({ PORT }).stderr).toContain(`PORT must be a number from 1 to 65535, not "${PORT}"`);
});

test('a data folder serves one copy at a time', () => {
  new Lock(join(dataFolder, 'lock')).tryToTake();

  expect(start().stderr).toContain(`already running on ${dataFolder} (process ${process.pid})`);
});

test("a killed run's leftover process is ended", () => {
  const identity = identityOf(idleProcess().pid ?? 0) ?? '';
  recordLeftover(identity);
  expect(isAlive(identity)).toBe(true);

  start();

  expect(isAlive(identity)).toBe(false);
});

test("a process that only inherited a leftover's id is left alone", () => {
  const bystander = idleProcess();
  recordLeftover(`${bystander.pid} 1`);

  start();

  expect(identityOf(bystander.pid ?? 0)).toBeDefined();
  bystander.kill();
});
