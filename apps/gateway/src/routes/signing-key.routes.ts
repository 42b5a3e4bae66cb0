import { Body } from '@nestjs/common';
import { KeyRotation, listSigningKeys, rotateSigningKey } from '@sanaga/contracts';
import { Bus } from '@sanaga/messaging';
import { Route, Routes } from '../http/route.js';

@Routes()
export class SigningKeyRoutes {
  constructor(private readonly bus: Bus) {}

  @Route('GET', 'auth/.well-known/jwks.json', listSigningKeys)
  listSigningKeys() {
    return this.bus.call(listSigningKeys, null);
  }

  @Route('POST', 'admin/signing-keys/rotate', rotateSigningKey)
  rotateSigningKey(@Body() body: KeyRotation) {
    return this.bus.call(rotateSigningKey, body);
  }
}
