import { NestFactory } from '@nestjs/core';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import { GatewayModule } from './gateway.module.js';
import { API_PREFIX, describeApi } from './http/openapi.js';

// A preview reads the decorators and connects to nothing.
const app = await NestFactory.create(GatewayModule, new FastifyAdapter(), {
  preview: true,
  logger: ['error'],
});
app.setGlobalPrefix(API_PREFIX);
process.stdout.write(JSON.stringify(describeApi(app)));
