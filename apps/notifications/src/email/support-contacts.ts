import { Injectable } from '@nestjs/common';
import { getSupportContacts } from '@sanaga/contracts';
import { formatPhone } from '@sanaga/domain';
import { Bus } from '@sanaga/messaging';
import { log } from '@sanaga/service-kit';

/** The support address and number that admins have set, for the foot of every email. */
@Injectable()
export class SupportContacts {
  private lastKnown: string[] = [];

  constructor(private readonly bus: Bus) {}

  /** Mail does not wait for `identity` to come back. */
  async list(): Promise<string[]> {
    try {
      const { supportEmail, supportPhone } = await this.bus.call(getSupportContacts, null);
      this.lastKnown = [supportEmail ?? [], supportPhone ? formatPhone(supportPhone) : []].flat();
    } catch (error) {
      log.warn(
        { err: error },
        'The support contacts could not be read, so the last known ones are used',
      );
    }
    return this.lastKnown;
  }
}
