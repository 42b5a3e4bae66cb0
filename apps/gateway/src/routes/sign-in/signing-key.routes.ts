import { KeyRotation, listSigningKeys, rotateSigningKey } from '@sanaga/contracts';
import { route } from '../../http/forwarding.js';

export const SIGNING_KEY_ROUTES = [
  route('GET', 'auth/.well-known/jwks.json', listSigningKeys),
  route('POST', 'admin/signing-keys/rotate', rotateSigningKey, { body: KeyRotation }),
];
