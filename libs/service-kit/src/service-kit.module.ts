import { Module, type DynamicModule } from '@nestjs/common';
import { DiscoveryModule } from '@nestjs/core';
import { Clock } from './clock.js';
import { provideConfig } from './config/load-config.js';
import { ServiceConfig } from './config/service.config.js';
import { Health } from './health.js';
import { JobRunner } from './jobs/job-runner.js';

export const SERVICE_NAME = Symbol('SERVICE_NAME');

@Module({
  imports: [DiscoveryModule],
  providers: [provideConfig(ServiceConfig), Clock, Health, JobRunner],
  exports: [DiscoveryModule, ServiceConfig, Clock, Health, JobRunner],
})
export class ServiceKitModule {
  static named(name: string): DynamicModule {
    return {
      module: ServiceKitModule,
      global: true,
      providers: [{ provide: SERVICE_NAME, useValue: name }],
      exports: [SERVICE_NAME],
    };
  }
}
