import type { Pool } from 'pg';
import type { DataSource } from 'typeorm';
import { gauge } from '../telemetry/metrics.js';

export function watchPool({ driver }: DataSource): void {
  const pool = Reflect.get(driver, 'master') as Pool;
  gauge('sanaga_pool_size', 'The most database connections it may open', () => pool.options.max);
  gauge('sanaga_pool_busy', 'Database connections in use', () => pool.totalCount - pool.idleCount);
  gauge('sanaga_pool_waiting', 'Queries that wait for a connection', () => pool.waitingCount);
}
