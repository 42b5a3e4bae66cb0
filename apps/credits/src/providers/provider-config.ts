import type { Type } from '@nestjs/common';
import { isProduction, loadConfig, SetupError, UrlSetting } from '@sanaga/service-kit';

export abstract class ProviderConfig {
  @UrlSetting('http', 'https') PUBLIC_URL!: string;

  /** Whether real money moves. */
  abstract isLive(): boolean;

  siteUrl(path: string): string {
    return new URL(path, this.PUBLIC_URL).href;
  }
}

/** A provider is off, and this is null, until a setting starts with its prefix. */
export function loadProviderConfig<Config extends ProviderConfig>(
  type: Type<Config>,
  prefix: string,
  environment = process.env,
): Config | null {
  const isGiven = Object.entries(environment).some(
    ([name, value]) => name.startsWith(prefix) && value,
  );
  if (!isGiven) return null;
  const config = loadConfig(type, environment);
  if (isProduction(environment) && !config.isLive()) {
    throw new SetupError(`The ${prefix}* settings name a sandbox, which production mode refuses`);
  }
  return config;
}
