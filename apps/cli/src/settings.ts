import type { Type } from '@nestjs/common';
import { loadConfig } from '@sanaga/service-kit';
import { EXIT, Failure, messageOf } from './failure.js';

export function readSettings<Config extends object>(type: Type<Config>): Config {
  try {
    return loadConfig(type);
  } catch (error) {
    throw new Failure(messageOf(error), EXIT.usage);
  }
}
