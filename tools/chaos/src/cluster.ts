import assert from 'node:assert/strict';
import { setTimeout as delay } from 'node:timers/promises';
import { answersOk, readinessUrlIn, startTestStack, type Replica } from '@sanaga/local-stack';
import { eventually, stack } from '@sanaga/testing';
import { Balancer } from './balancer.js';

/** The gateway's `preStop` pause in Kubernetes, shortened so that calls are still in hand. */
const PRE_STOP_MS = 100;

/** A throwaway stack with two processes of each service, whose public address is a balancer. */
export class Cluster {
  private constructor(
    private readonly replicas: Map<string, Replica[]>,
    private readonly balancer: Balancer,
    /** Reports of the processes that died unasked. Nothing starts them again. */
    readonly crashes: string[],
  ) {}

  static async start(): Promise<Cluster> {
    const crashes: string[] = [];
    const description = await startTestStack([], (_server, report) => void crashes.push(report));
    process.env.SANAGA_TEST_STACK = JSON.stringify(description);

    async function pairOf(name: string): Promise<[string, Replica[]]> {
      const readinessUrl = readinessUrlIn(stack.environment(name));
      const url = name === 'gateway' ? stack.gatewayUrl : new URL(readinessUrl).origin;
      return [name, [{ name, url, readinessUrl }, await stack.startReplica(name)]];
    }
    const replicas = new Map(await Promise.all(stack.services.map(pairOf)));
    const balancer = new Balancer(replicas.get('gateway') ?? []);
    const gatewayUrl = await balancer.listen();
    process.env.SANAGA_TEST_STACK = JSON.stringify({ ...description, gatewayUrl });
    return new Cluster(replicas, balancer, crashes);
  }

  get names(): string[] {
    return stack.services.flatMap((service) => this.namesOf(service));
  }

  namesOf(service: string): string[] {
    return (this.replicas.get(service) ?? []).map(({ name }) => name);
  }

  /** Replaces one process the way that Kubernetes replaces a pod. */
  async restart(name: string): Promise<void> {
    this.balancer.terminating.add(name);
    await delay(PRE_STOP_MS);
    assert.equal(await stack.stop(name), 0, `${name} did not stop cleanly`);
    await stack.start(name);
    this.balancer.terminating.delete(name);
    await this.allReady();
  }

  allReady(): Promise<void> {
    return eventually(async () => {
      for (const { name, readinessUrl } of [...this.replicas.values()].flat()) {
        assert(await answersOk(readinessUrl), `${name} is not ready. ${this.crashes.join('\n')}`);
      }
      assert.equal(this.balancer.serving.length, this.namesOf('gateway').length);
    });
  }
}
