import { randomUUID } from 'node:crypto';
import { createInbox, type Msg, type NatsConnection } from '@nats-io/transport-node';
import { ClientNats } from '@nestjs/microservices';
import { MAX_SILENCE_MS, STILL_WORKING } from '@sanaga/service-kit';
import type { PacketReader } from './packets.js';

interface Packet {
  err?: unknown;
  response?: unknown;
}

/** A message for the call, or Nest's word that the connection has closed. */
type Listener = (heard: Msg | { err: Error }) => void;

/**
 * Nest's client, with one subscription for all replies. Its own `send` subscribes and unsubscribes
 * for each call, which costs this process and the NATS server more than the call itself.
 */
export class CallClient extends ClientNats {
  private inbox?: string;

  /** Rejects after `timeoutMs`, or as soon as the service falls silent. */
  async request<Reply>(
    pattern: string,
    data: unknown,
    timeoutMs: number,
    read: PacketReader,
  ): Promise<Reply> {
    // Fails at once while NATS is away, so that no call is kept to be sent later.
    const connection = (await this.connect()) as NatsConnection;
    const id = randomUUID();
    const reply = `${(this.inbox ??= this.openInbox(connection))}.${id}`;
    connection.publish(pattern, JSON.stringify({ pattern, data, id }), { reply });

    return new Promise((resolve, reject) => {
      const hear: Listener = (heard) => {
        const { err, response }: Packet = 'err' in heard ? heard : packetIn(heard, read);
        if (response === STILL_WORKING) return void silence.refresh();
        clearTimeout(silence);
        clearTimeout(deadline);
        this.routingMap.delete(id);
        if (response !== undefined) resolve(response as Reply);
        else reject(err instanceof Error ? err : new Error(JSON.stringify(err)));
      };
      const giveUp = (reason: string): void => hear({ err: new Error(reason) });
      const silence = setTimeout(giveUp, MAX_SILENCE_MS, 'The service is silent');
      const deadline = setTimeout(giveUp, timeoutMs, 'The call took too long');
      this.routingMap.set(id, hear);
    });
  }

  private openInbox(connection: NatsConnection): string {
    const inbox = createInbox(this.options.inboxPrefix);
    connection.subscribe(`${inbox}.*`, {
      callback: (error, message) => {
        if (error) return;
        const hear = this.routingMap.get(message.subject.slice(inbox.length + 1));
        (hear as Listener | undefined)?.(message);
      },
    });
    return inbox;
  }
}

function packetIn({ data }: Msg, read: PacketReader): Packet {
  if (data.length === 0) return { err: new Error('No service is listening') };
  try {
    return read(Buffer.from(data.buffer, data.byteOffset, data.length));
  } catch (error) {
    return { err: error };
  }
}
