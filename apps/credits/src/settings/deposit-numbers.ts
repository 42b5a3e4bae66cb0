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
import { PlatformNumber } from './platform-number.entity.js';

@Controller()
export class DepositNumbers {
  constructor(private readonly database: Database) {}

  @Handles(listDepositNumbers)
  async list(): Promise<Page<DepositNumber>> {
    const { manager } = this.database;
    return wholeList(await manager.find(PlatformNumber, { order: { mobileProvider: 'ASC' } }));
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
