import { applyDecorators, SetMetadata } from '@nestjs/common';
import { ApiBearerAuth, ApiExtension } from '@nestjs/swagger';
import type { Access } from '@sanaga/contracts';

export const ACCESS = Symbol('ACCESS');

export type RouteAccess = Exclude<Access, 'internal'>;

/** A route without it is closed to everyone. */
export const Allow = (access: RouteAccess): MethodDecorator =>
  applyDecorators(
    SetMetadata(ACCESS, access),
    ApiExtension('x-access', access),
    ...(access === 'public' ? [] : [ApiBearerAuth()]),
  );
