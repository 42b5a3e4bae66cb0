import { Injectable } from '@nestjs/common';
import {
  getAgentStanding,
  resolveSignIn,
  type AccessTokenClaims,
  type Actor,
  type SignedInUser,
} from '@sanaga/contracts';
import { Bus } from '@sanaga/messaging';
import { callContexts, currentContext } from '@sanaga/service-kit';
import { LRUCache } from 'lru-cache';
import { LiveChanges } from '../live/live-changes.js';

/** The longest that a lost right can still be used. */
const CACHE_MS = 3_000;
const MAX_CACHED_USERS = 10_000;

type AgentRights = Pick<Actor, 'isActiveAgent' | 'isEnrolledAgent'>;

interface Known {
  signIns: Map<string, Promise<SignedInUser>>;
  agentRights?: Promise<AgentRights>;
}

/** A token says only who signed in. What they may do now comes from the services. */
@Injectable()
export class Actors {
  private readonly cache = new LRUCache<string, Known>({ max: MAX_CACHED_USERS, ttl: CACHE_MS });

  constructor(
    private readonly bus: Bus,
    changes: LiveChanges,
  ) {
    changes.onAccountChange((userId) => this.forget(userId));
  }

  async resolve(claims: AccessTokenClaims, { asAgent }: { asAgent: boolean }): Promise<Actor> {
    const { sub: userId, sid: signInId } = claims;
    const known = this.knownOf(userId);
    const signIn =
      known.signIns.get(signInId) ?? this.bus.call(resolveSignIn, { userId, signInId });
    known.signIns.set(signInId, signIn);
    try {
      const user = await signIn;
      if (!asAgent) return user;
      return { ...user, ...(await (known.agentRights ??= this.agentRightsOf(user))) };
    } catch (error) {
      this.forget(userId);
      throw error;
    }
  }

  /** Makes the user's next call see a change that was just made. */
  forget(userId: string): void {
    this.cache.delete(userId);
  }

  private knownOf(userId: string): Known {
    const cached = this.cache.get(userId);
    if (cached) return cached;
    const known: Known = { signIns: new Map() };
    this.cache.set(userId, known);
    return known;
  }

  private async agentRightsOf(actor: Actor): Promise<AgentRights> {
    const { profile } = await callContexts.run({ ...currentContext(), actor }, () =>
      this.bus.call(getAgentStanding, null),
    );
    return { isActiveAgent: profile?.isActive ?? false, isEnrolledAgent: profile !== null };
  }
}
