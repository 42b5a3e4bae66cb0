import { Controller } from '@nestjs/common';
import {
  installDepositNumbers,
  listDepositNumbers,
  wholeList,
  type DepositNumber,
  type InputOf,
  type Page,
} from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { Database } from '@sanaga/service-kit';
import { PlatformNumber, readDepositNumbers } from './platform-number.entity.js';

@Controller()
export class DepositNumbers {
  constructor(private readonly database: Database) {}

  @Handles(listDepositNumbers)
  async list(): Promise<Page<DepositNumber>> {
    return wholeList(await readDepositNumbers(this.database.manager));
  }

  @Handles(installDepositNumbers)
  async install({ numbers }: InputOf<typeof installDepositNumbers>): Promise<null> {
    const { manager } = this.database;
    await manager
      .createQueryBuilder()
      .insert()
      .into(PlatformNumber)
      .values(numbers)
      .orIgnore()
      .execute();
    return null;
  }
}
