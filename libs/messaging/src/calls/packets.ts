import type { WritePacket } from '@nestjs/microservices';

export type PacketReader = (bytes: Buffer) => WritePacket<unknown>;

export const parsePacket: PacketReader = (bytes) => JSON.parse(bytes.toString()) as WritePacket;

/** What surrounds the reply in Nest's packet of a successful outcome. The call's id follows. */
const BEFORE_REPLY = '{"response":{"ok":true,"reply":';
const AFTER_REPLY = '},"isDisposed":true,"id":"';
const TAIL_BYTES = AFTER_REPLY.length + '00000000-0000-0000-0000-000000000000"}'.length;

/** Leaves a reply as the bytes of its JSON. A packet of any other shape is parsed. */
export const keepReplyAsJson: PacketReader = (bytes) => {
  const [start, end] = [BEFORE_REPLY.length, bytes.length - TAIL_BYTES];
  const isReply =
    bytes.toString('latin1', 0, start) === BEFORE_REPLY &&
    bytes.toString('latin1', end).startsWith(AFTER_REPLY);
  return isReply
    ? { response: { ok: true, reply: bytes.subarray(start, end) } }
    : parsePacket(bytes);
};
