import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { createInterface } from 'node:readline';
import { Undeliverable } from '../delivery/undeliverable.js';
import { Smtp } from './smtp.js';

/** Mailpit accepts everything, so refusals come from a server that says no to one command. */
async function failureWhen(command: string, code: number): Promise<unknown> {
  const server = createServer((socket) => {
    socket.write('220 ready\r\n');
    createInterface(socket).on('line', (line) =>
      socket.write(line.startsWith(command) ? `${code} No: ${line}\r\n` : '250 OK\r\n'),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const smtp = new Smtp({
    SMTP_URL: `smtp://127.0.0.1:${(server.address() as AddressInfo).port}`,
    MAIL_FROM: 'no-reply@sanaga.test',
    PUBLIC_URL: 'https://sanaga.test',
  });
  const email = { subject: 'Hello', text: 'Hello', html: 'Hello' };
  const failure = await smtp.send('1', 'awa@example.test', email).catch((error: unknown) => error);
  smtp.onApplicationShutdown();
  server.close();
  return failure;
}

test.each([
  ['an unknown mailbox is given up', 'RCPT', 550, true],
  ['a busy mailbox is tried again', 'RCPT', 451, false],
  ['a refused sender, which the operator can mend, is tried again', 'MAIL', 550, false],
])('%s', async (_rule, command, code, isGivenUp) => {
  const failure = await failureWhen(command, code);

  expect(failure instanceof Undeliverable).toBe(isGivenUp);
  expect(String(failure)).toContain(String(code));
  expect(String(failure)).not.toContain('awa@');
});
