import type { NatsConnection } from '@nats-io/transport-node';
import { Refusal, type Call, type InputOf, type ReplyOf } from '@sanaga/contracts';
import {
  counter,
  currentContext,
  currentTrace,
  inSpan,
  log,
  natsOptions,
} from '@sanaga/service-kit';
import { CallClient } from './call-client.js';
import type { Envelope, Outcome } from './envelope.js';
import { keepReplyAsJson, parsePacket, type PacketReader } from './packets.js';
import { wireSubjectOf } from './subjects.js';

const DEFAULT_TIMEOUT_MS = 10_000;

const unanswered = counter('sanaga_calls_unanswered_total', 'Calls that got no reply', ['subject']);

/** Sends commands and queries, on behalf of the current call's actor. */
export class Bus {
  private constructor(
    private readonly client: CallClient,
    readonly connection: NatsConnection,
  ) {}

  static async connect(name: string, natsUrl: string): Promise<Bus> {
    const client = new CallClient(natsOptions(name, natsUrl));
    await client.connect();
    return new Bus(client, client.unwrap<NatsConnection>());
  }

  /** Throws the service's `Refusal`. After `service_unavailable`, the call may or may not have run. */
  call<C extends Call>(call: C, input: InputOf<C>): Promise<ReplyOf<C>> {
    return inSpan({ name: call.subject, kind: 'CLIENT' }, () =>
      this.send(call, input, parsePacket),
    );
  }

  /** As `call`, for a large reply that is only passed on: it may come as the bytes of its JSON. */
  relay<C extends Call>(call: C, input: InputOf<C>): Promise<ReplyOf<C> | Buffer> {
    return inSpan({ name: call.subject, kind: 'CLIENT' }, () =>
      this.send(call, input, keepReplyAsJson),
    );
  }

  private async send<C extends Call>(
    call: C,
    input: InputOf<C>,
    read: PacketReader,
  ): Promise<ReplyOf<C>> {
    const envelope: Envelope<InputOf<C>> = { context: currentContext(), input, ...currentTrace() };
    const outcome = await this.client
      .request<Outcome<ReplyOf<C>>>(
        wireSubjectOf(call),
        envelope,
        call.timeoutMs ?? DEFAULT_TIMEOUT_MS,
        read,
      )
      .catch((error: unknown) => {
        log.warn({ err: error, subject: call.subject }, 'A call got no answer');
        unanswered.inc({ subject: call.subject });
        throw new Refusal('service_unavailable');
      });
    if (!outcome.ok) throw new Refusal(outcome.code, outcome.details);
    return outcome.reply;
  }

  close(): Promise<void> {
    return this.client.close();
  }
}
