import {
  Injectable,
  UseInterceptors,
  type CallHandler,
  type ExecutionContext,
  type NestInterceptor,
} from '@nestjs/common';
import { tap, type Observable } from 'rxjs';
import type { SignedInRequest } from './access.guard.js';
import { Actors } from './actors.js';

@Injectable()
class ForgetCaller implements NestInterceptor {
  constructor(private readonly actors: Actors) {}

  intercept(execution: ExecutionContext, next: CallHandler): Observable<unknown> {
    const { user } = execution.switchToHttp().getRequest<SignedInRequest>();
    return next.handle().pipe(tap(() => this.actors.forget(user.sub)));
  }
}

/** The caller's very next call sees what this route changed, without waiting for the cache. */
export const ChangesOwnRights = (): MethodDecorator => UseInterceptors(ForgetCaller);
