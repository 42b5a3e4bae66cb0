import type { Type } from '@nestjs/common';
import { isProduction } from '@sanaga/service-kit';

/** For a module's `controllers`: in production, nothing answers the calls that write history. */
export const unlessProduction = (...controllers: Type[]): Type[] =>
  isProduction() ? [] : controllers;
