import { once } from 'node:events';
import { PassThrough } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { applyDecorators, Injectable } from '@nestjs/common';
import { ApiBody, ApiConsumes } from '@nestjs/swagger';
import { invalid, Refusal, type Upload } from '@sanaga/contracts';
import { BYTES_PER_MB, MAX_UPLOAD_MB } from '@sanaga/domain';
import { ObjectStore } from '@sanaga/storage';
import type { FastifyRequest } from 'fastify';

/** Room for the form's boundaries and headers around the file. */
const ENVELOPE_BYTES = 16 * 1024;

export const TakesFile = () =>
  applyDecorators(
    ApiConsumes('multipart/form-data'),
    ApiBody({
      schema: {
        type: 'object',
        required: ['file'],
        properties: { file: { type: 'string', format: 'binary' } },
      },
    }),
  );

/** Streams a form's `file` to storage. Its bytes never cross NATS. */
@Injectable()
export class Uploads {
  constructor(private readonly store: ObjectStore) {}

  async receive(request: FastifyRequest, maxMb = MAX_UPLOAD_MB): Promise<Upload> {
    const fileSize = maxMb * BYTES_PER_MB;
    const tooLarge = new Refusal('payload_too_large', {
      issues: { file: { code: 'file_too_large', limit: maxMb } },
    });
    if (Number(request.headers['content-length']) > fileSize + ENVELOPE_BYTES) throw tooLarge;

    const limits = { fileSize, files: 1, fields: 10, fieldSize: 1024 };
    const part = await request.file({ limits }).catch(() => undefined);
    if (part?.fieldname !== 'file') throw invalid({ file: { code: 'required' } });

    // The storage client ignores a source that fails, so it reads from one that always ends.
    const content = new PassThrough();
    part.file.on('limit', () => part.file.destroy());
    const isWhole = pipeline(part.file, content, { end: false })
      .then(() => !part.file.truncated)
      .catch(() => false)
      .finally(() => content.end());
    await once(content, 'readable');
    if (content.readableLength === 0) throw invalid({ file: { code: 'file_empty' } });
    const key = await this.store.receive(content);
    if (await isWhole) return { key, fileName: part.filename };

    await this.store.remove(key);
    throw part.file.truncated ? tooLarge : invalid({ file: { code: 'file_damaged' } });
  }
}
