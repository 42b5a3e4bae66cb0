import { randomUUID } from 'node:crypto';
import { posix } from 'node:path';
import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { BYTES_PER_MB } from '@sanaga/domain';
import contentDisposition from 'content-disposition';
import { Client, S3Error, type BucketItem } from 'minio';
import { StorageConfig } from './storage.config.js';

/** What is here expires after a day. Uploads wait here until their service has checked them. */
const INCOMING = 'incoming/';

/** What is here belongs to no one person, and many rows point to it. */
const SHARED = 'shared/';

/** The smallest that S3 allows, and so the most of an upload that is ever in memory. */
const PART_SIZE = 5 * BYTES_PER_MB;

export interface LinkOptions {
  fileName: string;
  download: boolean;
  expiresInSeconds: number;
}

const ignoring = (code: string) => (error: unknown) => {
  if (error instanceof S3Error && error.code === code) return null;
  throw error;
};

function clientFor(endpoint: string, config: StorageConfig): Client {
  const { hostname, port, protocol } = new URL(endpoint);
  return new Client({
    endPoint: hostname,
    port: port ? Number(port) : undefined,
    useSSL: protocol === 'https:',
    accessKey: config.S3_ACCESS_KEY,
    secretKey: config.S3_SECRET_KEY,
    region: config.S3_REGION,
    partSize: PART_SIZE,
  });
}

/** One private bucket. Browsers read from it through signed links alone. */
@Injectable()
export class ObjectStore implements OnModuleInit {
  private readonly bucket: string;
  private readonly client: Client;
  /** A signature covers the host, so links are signed for the one that browsers use. */
  private readonly signer: Client;

  constructor(config: StorageConfig) {
    this.bucket = config.S3_BUCKET;
    this.client = clientFor(config.S3_ENDPOINT, config);
    this.signer = clientFor(config.S3_PUBLIC_ENDPOINT ?? config.S3_ENDPOINT, config);
  }

  async onModuleInit(): Promise<void> {
    if (!(await this.client.bucketExists(this.bucket))) {
      await this.client.makeBucket(this.bucket).catch(ignoring('BucketAlreadyOwnedByYou'));
    }
    const rules = this.client.getBucketLifecycle(this.bucket);
    // An operator's own rules are left alone.
    if (await rules.catch(ignoring('NoSuchLifecycleConfiguration'))) return;
    // A crash can leave an upload behind that nobody will come back for.
    await this.client.setBucketLifecycle(this.bucket, {
      Rule: [
        {
          ID: 'incoming',
          Status: 'Enabled',
          Filter: { Prefix: INCOMING },
          Expiration: { Days: 1 },
        },
      ],
    });
  }

  /** Returns the key of the unchecked upload. */
  async receive(content: Readable): Promise<string> {
    const key = `${INCOMING}${randomUUID()}`;
    await this.client.putObject(this.bucket, key, content);
    return key;
  }

  async put(key: string, content: Buffer, contentType: string): Promise<void> {
    await this.client.putObject(this.bucket, key, content, content.length, {
      'Content-Type': contentType,
    });
  }

  /** For what can be made again. Returns its key. */
  async putForADay(name: string, content: Buffer, contentType: string): Promise<string> {
    const key = `${INCOMING}${name}`;
    await this.put(key, content, contentType);
    return key;
  }

  /** `remove` leaves such an object alone. Returns its key. */
  async putShared(name: string, content: Buffer, contentType: string): Promise<string> {
    const key = `${SHARED}${name}`;
    await this.put(key, content, contentType);
    return key;
  }

  async read(key: string): Promise<Buffer> {
    return buffer(await this.client.getObject(this.bucket, key));
  }

  /** Every object but those that expire. What a key holds never changes. */
  async *lastingKeys(): AsyncGenerator<string> {
    const items: AsyncIterable<BucketItem> = this.client.listObjectsV2(this.bucket, '', true);
    for await (const { name } of items) {
      if (name && !name.startsWith(INCOMING) && !name.endsWith('/')) yield name;
    }
  }

  async remove(key: string): Promise<void> {
    if (!key.startsWith(SHARED)) await this.client.removeObject(this.bucket, key);
  }

  /** Removes all that is in a folder, or what `which` picks by its key. */
  async removeFolder(folder: string, which: (key: string) => boolean = () => true): Promise<void> {
    const objects = this.client.listObjectsV2(this.bucket, posix.join(folder, '/'), true);
    for await (const { name } of objects as AsyncIterable<{ name: string }>) {
      if (which(name)) await this.remove(name);
    }
  }

  /** Removes early what `putForADay` stored under these folders. */
  removeDayFolders(folders: string[]): Promise<void> {
    const doomed = new Set(folders.map((folder) => `${INCOMING}${folder}`));
    return this.removeFolder(INCOMING, (key) => doomed.has(posix.dirname(key)));
  }

  signedLink(key: string, { fileName, download, expiresInSeconds }: LinkOptions): Promise<string> {
    return this.signer.presignedGetObject(this.bucket, key, expiresInSeconds, {
      'response-content-disposition': contentDisposition(fileName, {
        type: download ? 'attachment' : 'inline',
        fallback: fileName.normalize('NFD').replace(/[^\x20-\x7e]/g, ''),
      }),
      'response-cache-control': 'private, no-store',
    });
  }
}
