import { Module, type DynamicModule, type OnModuleInit } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { DataSource } from 'typeorm';
import { SetupError } from '../config/load-config.js';
import { Health } from '../health.js';
import { dataSourceOptions, type Schema } from './data-source-options.js';
import { Database } from './database.js';
import { watchPool } from './pool-metrics.js';

@Module({ providers: [Database], exports: [Database] })
export class DatabaseModule implements OnModuleInit {
  static with(schema: Schema): DynamicModule {
    const options = { ...dataSourceOptions(schema), retryAttempts: 60, retryDelay: 1_000 };
    return { module: DatabaseModule, global: true, imports: [TypeOrmModule.forRoot(options)] };
  }

  constructor(
    private readonly dataSource: DataSource,
    private readonly health: Health,
  ) {}

  async onModuleInit(): Promise<void> {
    if (await this.dataSource.showMigrations()) {
      throw new SetupError('The schema is out of date: run this service with "migrate" first');
    }
    this.health.require('database', () => this.dataSource.query('SELECT 1'));
    watchPool(this.dataSource);
  }
}
