import { applyDecorators } from '@nestjs/common';
import { IsIn, IsInt, IsOptional, IsString, Matches, Max, Min, MinLength } from 'class-validator';
import { isProduction } from './load-config.js';

export const PortSetting = () => applyDecorators(IsInt(), Min(1), Max(65_535));

export const SecretSetting = () => MinLength(32);

export const UrlSetting = (...protocols: string[]) =>
  Matches(new RegExp(`^(${protocols.join('|')})://\\S+$`), {
    message: `$property must start with ${protocols.join(':// or ')}://`,
  });

export const RateLimitsSetting = () =>
  IsIn(isProduction() ? ['on'] : ['on', 'off'], {
    message: '$property must be on, or off outside production mode',
  });

export class ServiceConfig {
  @IsIn(['production', 'local']) SANAGA_MODE = 'production';
  @IsIn(['debug', 'info', 'warn', 'error', 'silent']) LOG_LEVEL = 'info';
  @IsString() BIND_HOST = '0.0.0.0';
  @PortSetting() HEALTH_PORT: number = 9090;
  /** One server, or several with commas between. */
  @UrlSetting('nats', 'tls') NATS_URL!: string;
  /** An OpenTelemetry collector's HTTP address. Without it, nothing is traced. */
  @IsOptional() @UrlSetting('http', 'https') OTEL_EXPORTER_OTLP_ENDPOINT?: string;
  @Max(1) @Min(0) TRACE_SAMPLE_RATIO: number = 0.1;
}

export class DatabaseConfig {
  @UrlSetting('postgres', 'postgresql') DATABASE_URL!: string;
  @Max(100) @Min(2) @IsInt() DATABASE_POOL_SIZE: number = 10;
}
