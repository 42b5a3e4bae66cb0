import { randomUUID } from 'node:crypto';
import { keepReplyAsJson } from './packets.js';

const packetOf = (response: unknown) => ({ response, isDisposed: true, id: randomUUID() });
const read = (packet: object) => keepReplyAsJson(Buffer.from(JSON.stringify(packet)));

test('a reply is kept as its own JSON, whatever its text looks like', () => {
  const reply = { town: 'Yaoundé', notes: JSON.stringify(packetOf({ ok: true, reply: 1 })) };
  expect(read(packetOf({ ok: true, reply })).response).toEqual({
    ok: true,
    reply: Buffer.from(JSON.stringify(reply)),
  });
});

test.each([
  ['a refusal', packetOf({ ok: false, code: 'not_found' })],
  ['a heartbeat', { response: 'still-working', id: randomUUID() }],
  ['a reply in another layout', { id: randomUUID(), response: { ok: true, reply: {} } }],
])('%s is parsed', (_name, packet) => {
  expect(read(packet)).toEqual(packet);
});
