import type { Type } from '@nestjs/common';
import type { MigrationInterface, QueryRunner } from 'typeorm';

/** `name` ends in a millisecond timestamp, which orders the migrations. */
export function sqlMigration(name: string, sql: string): Type<MigrationInterface> {
  return class implements MigrationInterface {
    readonly name = name;

    async up(runner: QueryRunner): Promise<void> {
      await runner.query(sql);
    }

    down(): Promise<never> {
      return Promise.reject(new Error('Migrations only go forward: write one that undoes this'));
    }
  };
}
