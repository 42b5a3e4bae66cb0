import {
  Injectable,
  type CallHandler,
  type ExecutionContext,
  type NestInterceptor,
} from '@nestjs/common';
import { interval, map, merge, takeWhile, type Observable } from 'rxjs';

export const STILL_WORKING = 'still-working';

const HEARTBEAT_MS = 500;

/** After this long with neither an answer nor a heartbeat, the service is taken for dead. */
export const MAX_SILENCE_MS = 4_000;

/** Lets a caller tell a slow call from one whose service died, without waiting out its timeout. */
@Injectable()
export class Heartbeat implements NestInterceptor {
  intercept(_context: ExecutionContext, next: CallHandler<unknown>): Observable<unknown> {
    const heartbeats = interval(HEARTBEAT_MS).pipe(map(() => STILL_WORKING));
    return merge(heartbeats, next.handle()).pipe(takeWhile((sent) => sent === STILL_WORKING, true));
  }
}
