import { Injectable } from '@nestjs/common';
import { Refusal } from '@sanaga/contracts';
import { Clock } from '@sanaga/service-kit';
import type { EntityManager } from 'typeorm';
import { hashOf } from '../identity-secrets.js';
import { IdentityConfig } from '../identity.config.js';
import { AttemptCount } from './attempt-count.entity.js';

export const LIMITS = {
  password: { attempts: 10, perSeconds: 900 },
  currentPassword: { attempts: 10, perSeconds: 900 },
  code: { attempts: 5, perSeconds: 900 },
  mailedLink: { attempts: 5, perSeconds: 3_600 },
  smsBurst: { attempts: 1, perSeconds: 30 },
  sms: { attempts: 20, perSeconds: 86_400 },
  dataExport: { attempts: 5, perSeconds: 3_600 },
  refresh: { attempts: 120, perSeconds: 60 },
};
type Limit = keyof typeof LIMITS;

const keyOf = (limit: Limit, subject: string): string => hashOf(`${limit} ${subject}`);

/** Counts by account rather than by address, and in PostgreSQL so that all replicas agree. */
@Injectable()
export class Throttle {
  constructor(
    private readonly config: IdentityConfig,
    private readonly clock: Clock,
  ) {}

  /** Count before checking a guess, so that guesses sent together cannot all get through. */
  async count(manager: EntityManager, limit: Limit, subject: string): Promise<void> {
    if (this.config.RATE_LIMITS === 'off') return;
    const now = this.clock.now();
    const [spent] = await manager.query<[Omit<AttemptCount, 'key'>]>(
      `INSERT INTO attempt_counts AS counted (key, attempts, expires_at) VALUES ($1, 1, $3)
       ON CONFLICT (key) DO UPDATE SET
         attempts = CASE WHEN counted.expires_at > $2 THEN counted.attempts + 1 ELSE 1 END,
         expires_at = CASE WHEN counted.expires_at > $2 THEN counted.expires_at ELSE $3 END
       RETURNING attempts, expires_at AS "expiresAt"`,
      [keyOf(limit, subject), now, new Date(now.getTime() + LIMITS[limit].perSeconds * 1000)],
    );
    if (spent.attempts <= LIMITS[limit].attempts) return;
    const retryAfterSeconds = Math.ceil((spent.expiresAt.getTime() - now.getTime()) / 1000);
    throw new Refusal('rate_limited', { retryAfterSeconds });
  }

  async forgive(manager: EntityManager, limit: Limit, subject: string): Promise<void> {
    await manager.delete(AttemptCount, { key: keyOf(limit, subject) });
  }

  /** Under every limit. */
  async forget(manager: EntityManager, subjects: string[]): Promise<void> {
    const limits = Object.keys(LIMITS) as Limit[];
    const keys = limits.flatMap((limit) => subjects.map((subject) => keyOf(limit, subject)));
    await manager.delete(AttemptCount, keys);
  }
}
