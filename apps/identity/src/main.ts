import { messagingMigrations } from '@sanaga/messaging';
import { startService } from '@sanaga/service-kit';
import { Account } from './accounts/account.entity.js';
import { IdentityModule } from './identity.module.js';
import { SigningKey } from './keys/signing-key.entity.js';
import { LegalAcceptanceRow } from './legal/legal-acceptance.entity.js';
import { LegalDocumentRow } from './legal/legal-document.entity.js';
import { Link } from './links/link.entity.js';
import { createAccounts } from './migrations/1798193971055-create-accounts.js';
import { RefreshToken } from './sign-ins/refresh-token.entity.js';
import { SignIn } from './sign-ins/sign-in.entity.js';

startService({
  name: 'identity',
  module: IdentityModule,
  entities: [Account, LegalAcceptanceRow, LegalDocumentRow, Link, RefreshToken, SignIn, SigningKey],
  migrations: [...messagingMigrations, createAccounts],
});
