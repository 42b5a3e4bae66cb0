import { UrlSetting } from '@sanaga/service-kit';
import { IsNotEmpty } from 'class-validator';

export class StorageConfig {
  @UrlSetting('http', 'https') S3_ENDPOINT!: string;
  @IsNotEmpty() S3_ACCESS_KEY!: string;
  @IsNotEmpty() S3_SECRET_KEY!: string;
  @IsNotEmpty() S3_REGION = 'us-east-1';
  @IsNotEmpty() S3_BUCKET = 'sanaga';
}

export class FileLinkConfig {
  @UrlSetting('http', 'https') PUBLIC_URL!: string;
  @IsNotEmpty() S3_SECRET_KEY!: string;
}
