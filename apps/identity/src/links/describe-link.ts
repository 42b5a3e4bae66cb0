import { Controller } from '@nestjs/common';
import { describeLink, type LinkDescription, type LinkQuestion } from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { Database } from '@sanaga/service-kit';
import { isDone, Links } from './links.js';

const partlyHidden = (email: string): string => email.replace(/^([^@]{0,2})[^@]+@/u, '$1•••@');

@Controller()
export class DescribeLink {
  constructor(
    private readonly database: Database,
    private readonly links: Links,
  ) {}

  @Handles(describeLink)
  async describe({ purpose, token }: LinkQuestion): Promise<LinkDescription> {
    const link = await this.database.transaction((tx) => this.links.follow(tx, purpose, token));
    const { account, email: sentTo } = link;
    return {
      userId: account.id,
      // A new address may be mistyped, and whoever reads its mail must not learn the old one.
      accountEmail: account.email === sentTo ? sentTo : partlyHidden(account.email),
      sentTo,
      isVerified: !!account.emailVerifiedAt,
      hasPassword: !!account.passwordHash,
      isDone: isDone(purpose, link),
    };
  }
}
