import { MailServer } from '@sanaga/testing';
import { Undeliverable } from '../delivery/undeliverable.js';
import { Smtp } from './smtp.js';

/** Sends one mail to a server that refuses one command. */
async function send(mode: string, command?: string, refusal?: string, options = '') {
  jest.replaceProperty(process, 'env', { ...process.env, SANAGA_MODE: mode });
  const server = new MailServer();
  server.refusalOf = (said) => (command && said.startsWith(command) ? refusal : undefined);
  const smtp = new Smtp({
    SMTP_URL: `smtp://app:secret@${await server.listen()}${options}`,
    MAIL_FROM: 'no-reply@sanaga.test',
    PUBLIC_URL: 'https://sanaga.test',
  });
  const email = { subject: 'Hello', text: 'Hello', html: 'Hello' };
  const failure = await smtp.send('1', 'awa@example.test', email).catch((error: unknown) => error);
  smtp.onApplicationShutdown();
  server.close();
  return { failure, server };
}

afterEach(() => jest.restoreAllMocks());

test.each([
  '550 5.1.1 <awa@example.test>: Recipient address rejected',
  '550-5.1.1 The account does not exist.\r\n550 5.1.1 Check awa@example.test for typos',
  '556 5.1.10 The domain of awa@example.test takes no mail',
  '550 5.2.1 The account awa@example.test is disabled',
  '550 No such user: awa@example.test',
])('a recipient who is refused with %j is given up', async (refusal) => {
  const { failure } = await send('local', 'RCPT', refusal);

  expect(failure).toBeInstanceOf(Undeliverable);
  expect(String(failure)).toContain(refusal.slice(0, 3));
  expect(String(failure)).not.toContain('awa@');
});

test.each([
  ['a busy mailbox', 'RCPT', '451 4.2.1 Try awa@example.test later'],
  ['a full mailbox', 'RCPT', '552 5.2.2 awa@example.test is over quota'],
  ['a spent quota', 'RCPT', '550 5.4.5 Daily user sending limit exceeded'],
  ['a spent quota', 'DATA', '550 5.4.5 Daily user sending limit exceeded'],
  ['a refusal to relay', 'RCPT', '554 5.7.1 <awa@example.test>: Relay access denied'],
  ['a refusal to relay', 'RCPT', '550 relay not permitted'],
  ['an unknown sender', 'MAIL', '550 5.1.1 Sender unknown'],
  ['an unknown sender', 'RCPT', '550 5.1.0 Sender address rejected: User unknown'],
  ['an unknown sender', 'RCPT', '550-No Such User Here\r\n550 Sender verify failed'],
  ['an unverified sender', 'DATA', '554 Message rejected: Email address is not verified'],
])('%s at %s is tried again: %j', async (_cause, command, refusal) => {
  const { failure } = await send('local', command, refusal);

  expect(failure).not.toBeInstanceOf(Undeliverable);
  expect(String(failure)).toContain(refusal.slice(0, 3));
  expect(String(failure)).not.toContain('awa@');
});

test.each(['', '?requireTLS=false', '?ignoreTLS=true', '?opportunisticTLS=true'])(
  'production mode sends neither password nor mail to a server without TLS, given %j',
  async (options) => {
    const { failure, server } = await send('production', undefined, undefined, options);

    expect(server.commands.map((command) => command.split(' ')[0])).toEqual(['EHLO', 'STARTTLS']);
    expect(String(failure)).toContain('STARTTLS');
    expect(failure).not.toBeInstanceOf(Undeliverable);
  },
);

test('local mode needs no TLS', async () => {
  expect((await send('local')).server.accepted).toHaveLength(1);
});
