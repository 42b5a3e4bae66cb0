import { SetMetadata } from '@nestjs/common';

export const JOB = Symbol('JOB');

export interface JobSchedule {
  everyMs: number;
}

/**
 * Runs a method again and again, on every replica: it must claim its work with
 * `FOR UPDATE SKIP LOCKED`. It returns true to run again at once, when a batch was full.
 */
export const Job = (schedule: JobSchedule): MethodDecorator => SetMetadata(JOB, schedule);
