import { buffer } from 'node:stream/consumers';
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

/** Takes a form's `file`, under a size cap, to storage. Its bytes never cross NATS. */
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

    part.file.on('limit', () => part.file.destroy());
    const content = await buffer(part.file).catch(() => null);
    if (part.file.truncated) throw tooLarge;
    if (!content) throw invalid({ file: { code: 'file_damaged' } });
    if (content.length === 0) throw invalid({ file: { code: 'file_empty' } });
    return { key: await this.store.receive(content), fileName: part.filename };
  }
}
