import { Controller } from '@nestjs/common';
import { recordExport, type InputOf } from '@sanaga/contracts';
import { Handles, Outbox } from '@sanaga/messaging';
import { Database } from '@sanaga/service-kit';

@Controller()
export class RecordExport {
  constructor(
    private readonly database: Database,
    private readonly outbox: Outbox,
  ) {}

  @Handles(recordExport)
  async record({ list, filters }: InputOf<typeof recordExport>): Promise<null> {
    await this.database.transaction((tx) => this.outbox.audit(tx, 'list.exported', list, filters));
    return null;
  }
}
