import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import { discoverMethods } from '../discover-methods.js';
import { JOB, type JobSchedule } from './job.js';
import { Loop, type LoopStep } from './loop.js';

@Injectable()
export class JobRunner implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly loops = new Map<string, Loop>();

  constructor(private readonly discovery: DiscoveryService) {}

  onApplicationBootstrap(): void {
    for (const job of discoverMethods<JobSchedule, LoopStep>(this.discovery, JOB)) {
      this.loops.set(job.name, new Loop(job.name, job.mark.everyMs, job.method));
    }
  }

  /** Runs a class's job on this replica now, instead of at its next turn. */
  wake<Owner extends object>(owner: Owner, method: keyof Owner & string): void {
    this.loops.get(`${owner.constructor.name}.${method}`)?.wake();
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.all([...this.loops.values()].map((loop) => loop.stop()));
  }
}
