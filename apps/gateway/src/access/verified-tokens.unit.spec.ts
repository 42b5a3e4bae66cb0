import type { SigningKeys } from './signing-keys.js';
import { VerifiedTokens } from './verified-tokens.js';

const refuse = () => Promise.reject(new Error('refused'));

async function afterVerifying(secondsLeft: number) {
  const keys: { trusted?: object } = { trusted: {} };
  const tokens = new VerifiedTokens(keys as SigningKeys);
  const claims = { sub: 'user', sid: 'sign-in', exp: Date.now() / 1000 + secondsLeft };
  await tokens.claimsOf('Bearer good', () => Promise.resolve(claims));
  return { keys, tokens, claims };
}

test('a token is verified once, and vouches for no other', async () => {
  const { tokens, claims } = await afterVerifying(60);
  expect(await tokens.claimsOf('Bearer good', refuse)).toEqual(claims);
  await expect(tokens.claimsOf('Bearer goods', refuse)).rejects.toThrow('refused');
});

test('an expired token is not remembered', async () => {
  const { tokens } = await afterVerifying(-1);
  await expect(tokens.claimsOf('Bearer good', refuse)).rejects.toThrow('refused');
});

test('padded headers push out older ones, and do not pile up', async () => {
  const { tokens, claims } = await afterVerifying(60);
  for (let count = 0; count < 1_000; count++) {
    await tokens.claimsOf(`Bearer good ${count}`.padEnd(16_000), () => Promise.resolve(claims));
  }
  await expect(tokens.claimsOf('Bearer good', refuse)).rejects.toThrow('refused');
});

test.each([
  ['were fetched again', {}],
  ['are too old', undefined],
])('a token is verified again when the keys %s', async (_when, trusted) => {
  const { keys, tokens } = await afterVerifying(60);
  keys.trusted = trusted;
  await expect(tokens.claimsOf('Bearer good', refuse)).rejects.toThrow('refused');
});
