import { randomUUID } from 'node:crypto';
import { STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import { Refusal, toProblem, type ErrorCode } from '@sanaga/contracts';

const ANSWERS: Partial<Record<string, [status: number, ErrorCode]>> = {
  HPE_HEADER_OVERFLOW: [431, 'payload_too_large'],
  ERR_HTTP_REQUEST_TIMEOUT: [408, 'malformed_request'],
};

/** Node refuses these before there is a request or a reply, so the answer is written by hand. */
export function answerUnreadableRequest(error: Error & { code: string }, socket: Socket): void {
  if (socket.writable && error.code !== 'ECONNRESET') {
    const [status, code] = ANSWERS[error.code] ?? [400, 'malformed_request'];
    const body = JSON.stringify({ ...toProblem(new Refusal(code), randomUUID()), status });
    const head = [
      `HTTP/1.1 ${status} ${STATUS_CODES[status] ?? ''}`,
      'content-type: application/problem+json',
      `content-length: ${Buffer.byteLength(body)}`,
      'connection: close',
    ];
    socket.write(`${head.join('\r\n')}\r\n\r\n${body}`);
  }
  socket.destroy();
}
