import { Global, Module } from '@nestjs/common';
import { provideConfig } from '@sanaga/service-kit';
import { FileIntake } from './file-intake.js';
import { ObjectStore } from './object-store.js';
import { StorageConfig } from './storage.config.js';

@Global()
@Module({
  providers: [provideConfig(StorageConfig), ObjectStore, FileIntake],
  exports: [StorageConfig, ObjectStore, FileIntake],
})
export class StorageModule {}
