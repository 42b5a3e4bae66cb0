import { MessagePattern } from '@nestjs/microservices';
import {
  Refusal,
  requireAccess,
  type ActorFor,
  type Call,
  type InputOf,
  type ReplyOf,
} from '@sanaga/contracts';
import { callContexts, isOutage, log } from '@sanaga/service-kit';
import type { Envelope, Outcome } from './envelope.js';

type UseCase<C extends Call> = (
  input: InputOf<C>,
  actor: ActorFor<C['access']>,
) => Promise<ReplyOf<C>>;

async function outcomeOf<Reply>(
  subject: string,
  work: () => Promise<Reply>,
): Promise<Outcome<Reply>> {
  try {
    const reply = await work();
    log.debug({ subject }, 'Answered');
    return { ok: true, reply };
  } catch (error) {
    if (error instanceof Refusal) {
      log.info({ subject, code: error.code }, 'Refused');
      return { ok: false, code: error.code, details: error.details };
    }
    log.error({ subject, err: error }, 'Failed');
    return { ok: false, code: isOutage(error) ? 'service_unavailable' : 'internal_error' };
  }
}

/**
 * Makes a method of a `@Controller()` the use case of a call. The compiler holds it to the
 * contract, and the contract's access rule is checked before it runs.
 */
export function Handles<C extends Call>(call: C) {
  return <Method extends UseCase<C>>(
    target: object,
    key: string,
    descriptor: TypedPropertyDescriptor<Method>,
  ): void => {
    const useCase = descriptor.value as UseCase<C>;
    function answer(this: object, { context, input }: Envelope<InputOf<C>>) {
      return callContexts.run(context, () =>
        outcomeOf(call.subject, () => {
          requireAccess(call.access, context.actor);
          return useCase.call(this, input, context.actor as ActorFor<C['access']>);
        }),
      );
    }
    Object.assign(descriptor, { value: answer });
    MessagePattern(call.subject)(target, key, descriptor);
  };
}
