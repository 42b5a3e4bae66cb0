import { Injectable } from '@nestjs/common';
import { PassportStrategy } from '@nestjs/passport';
import { ACCESS_TOKEN, type AccessTokenClaims } from '@sanaga/contracts';
import { ExtractJwt, Strategy } from 'passport-jwt';
import { SigningKeys } from './signing-keys.js';

@Injectable()
export class TokenStrategy extends PassportStrategy(Strategy) {
  constructor(keys: SigningKeys) {
    super({
      jwtFromRequest: ExtractJwt.fromAuthHeaderAsBearerToken(),
      algorithms: [ACCESS_TOKEN.algorithm],
      issuer: ACCESS_TOKEN.issuer,
      audience: ACCESS_TOKEN.audience,
      secretOrKeyProvider: (_request, token: string, done) => {
        // The types ask for PEM, which would be parsed again on every call; a KeyObject works.
        keys.verifying(token).then((key) => done(null, key as unknown as Buffer), done);
      },
    });
  }

  validate(claims: AccessTokenClaims): AccessTokenClaims {
    return claims;
  }
}
