import { createHmac, timingSafeEqual } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Clock } from '@sanaga/service-kit';
import { FileLinkConfig } from './storage.config.js';

export const FILE_LINK_PATH = '/api/v1/file';

export interface LinkOptions {
  fileName: string;
  download: boolean;
  expiresInSeconds: number;
}

export interface LinkedFile {
  key: string;
  fileName: string;
  download: boolean;
}

/** Links that let whoever holds one read one file from the gateway, for a while. */
@Injectable()
export class FileLinks {
  /** The storage does not know this key, so nothing that a link shows is of any use there. */
  private readonly signingKey: Buffer;

  constructor(
    private readonly config: FileLinkConfig,
    private readonly clock: Clock,
  ) {
    this.signingKey = createHmac('sha256', config.S3_SECRET_KEY).update('file links').digest();
  }

  sign(key: string, { fileName, download, expiresInSeconds }: LinkOptions): string {
    const query = new URLSearchParams({
      key,
      name: fileName,
      download: String(download),
      expires: String(this.nowSeconds() + expiresInSeconds),
    });
    query.set('signature', this.signatureOf(query));
    return new URL(`${FILE_LINK_PATH}?${query.toString()}`, this.config.PUBLIC_URL).href;
  }

  /** Returns null for a link that was altered or has expired. */
  verify(link: string): LinkedFile | null {
    const query = new URL(link, this.config.PUBLIC_URL).searchParams;
    const given = Buffer.from(query.get('signature') ?? '');
    query.delete('signature');
    const expected = Buffer.from(this.signatureOf(query));
    if (given.length !== expected.length || !timingSafeEqual(given, expected)) return null;
    if (Number(query.get('expires')) < this.nowSeconds()) return null;
    return {
      key: query.get('key') ?? '',
      fileName: query.get('name') ?? '',
      download: query.get('download') === 'true',
    };
  }

  private signatureOf(query: URLSearchParams): string {
    return createHmac('sha256', this.signingKey).update(query.toString()).digest('base64url');
  }

  private nowSeconds(): number {
    return Math.floor(this.clock.now().getTime() / 1000);
  }
}
