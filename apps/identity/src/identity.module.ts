import { Module } from '@nestjs/common';
import { EventSecrets, MessagingModule } from '@sanaga/messaging';
import { provideConfig } from '@sanaga/service-kit';
import { StorageModule } from '@sanaga/storage';
import { Accounts } from './accounts/accounts.js';
import { ProvisionAccount } from './accounts/provision-account.js';
import { IdentitySecrets } from './identity-secrets.js';
import { IdentityConfig } from './identity.config.js';
import { AccessTokens } from './keys/access-tokens.js';
import { KeyRing } from './keys/key-ring.js';
import { PublishKeys } from './keys/publish-keys.js';
import { Links } from './links/links.js';
import { Passwords } from './passwords/passwords.js';
import { EditProfile } from './profile/edit-profile.js';
import { Profiles } from './profile/profiles.js';
import { RefreshSignIn } from './sign-ins/refresh-sign-in.js';
import { ResolveSignIn } from './sign-ins/resolve-sign-in.js';
import { SignInWithPassword } from './sign-ins/sign-in-with-password.js';
import { SignIns } from './sign-ins/sign-ins.js';
import { SignOut } from './sign-ins/sign-out.js';
import { SignUp } from './sign-up/sign-up.js';
import { VerifyEmail } from './sign-up/verify-email.js';

@Module({
  imports: [MessagingModule, StorageModule],
  controllers: [
    EditProfile,
    ProvisionAccount,
    PublishKeys,
    RefreshSignIn,
    ResolveSignIn,
    SignInWithPassword,
    SignOut,
    SignUp,
    VerifyEmail,
  ],
  providers: [
    provideConfig(IdentityConfig),
    EventSecrets,
    AccessTokens,
    Accounts,
    IdentitySecrets,
    KeyRing,
    Links,
    Passwords,
    Profiles,
    SignIns,
  ],
})
export class IdentityModule {}
