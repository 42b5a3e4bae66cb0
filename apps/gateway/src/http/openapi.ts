import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, SwaggerModule, type OpenAPIObject } from '@nestjs/swagger';
import { Problem } from '@sanaga/contracts';

export const API_PREFIX = 'api/v1';

export function describeApi(app: INestApplication): OpenAPIObject {
  const base = new DocumentBuilder()
    .setTitle('Sanaga API')
    .setVersion('1')
    .setDescription('Amounts are in cents, 100 to the franc. Errors are RFC 9457 documents.')
    .addBearerAuth()
    .build();
  return SwaggerModule.createDocument(app, base, {
    extraModels: [Problem],
    autoTagControllers: false,
    operationIdFactory: (_controller, method) => method,
  });
}

export function serveApiDocs(app: INestApplication): void {
  SwaggerModule.setup('api/docs', app, () => describeApi(app), {
    jsonDocumentUrl: 'api/openapi.json',
    raw: ['json'],
    customSiteTitle: 'Sanaga API',
    swaggerOptions: { validatorUrl: null },
  });
}
