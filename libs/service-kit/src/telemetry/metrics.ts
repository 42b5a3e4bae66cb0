import { setTimeout as delay } from 'node:timers/promises';
import { Counter, Gauge, Histogram, Registry } from 'prom-client';

/** Served on the health port. A label never holds an id or anything else that a user chooses. */
export const metrics = new Registry();

const DURATION_BUCKETS_SECONDS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10];
const READ_TIMEOUT_MS = 3_000;

export const counter = <Label extends string>(name: string, help: string, labelNames: Label[]) =>
  new Counter({ name, help, labelNames, registers: [metrics] });

export const histogram = <Label extends string>(
  name: string,
  help: string,
  labelNames: Label[],
  buckets = DURATION_BUCKETS_SECONDS,
) => new Histogram({ name, help, labelNames, buckets, registers: [metrics] });

/**
 * A gauge that is read at each scrape. When `read` fails, hangs or has no value, the gauge is left
 * out, so that the other metrics survive an outage of the database.
 */
export function gauge(
  name: string,
  help: string,
  read: () => number | undefined | Promise<number | undefined>,
): void {
  metrics.removeSingleMetric(name);
  new Gauge({
    name,
    help,
    registers: [metrics],
    async collect() {
      const timeout = delay(READ_TIMEOUT_MS, undefined, { ref: false });
      const value = await Promise.race([read(), timeout]).catch(() => undefined);
      if (value === undefined) this.remove();
      else this.set(value);
    },
  });
}
