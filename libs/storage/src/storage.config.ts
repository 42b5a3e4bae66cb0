import { UrlSetting } from '@sanaga/service-kit';
import { IsNotEmpty, IsOptional } from 'class-validator';

export class StorageConfig {
  @UrlSetting('http', 'https') S3_ENDPOINT!: string;
  /** Where browsers reach the same storage, if not at `S3_ENDPOINT`. */
  @IsOptional() @UrlSetting('http', 'https') S3_PUBLIC_ENDPOINT?: string;
  @IsNotEmpty() S3_ACCESS_KEY!: string;
  @IsNotEmpty() S3_SECRET_KEY!: string;
  @IsNotEmpty() S3_REGION = 'us-east-1';
  @IsNotEmpty() S3_BUCKET = 'sanaga';
}
