import { MOBILE_PROVIDERS, type MobileProvider } from '@sanaga/domain';
import { CheckOneOf } from '@sanaga/service-kit';
import { Column, Entity, PrimaryColumn, type EntityManager } from 'typeorm';

@Entity('deposit_numbers')
@CheckOneOf('deposit_numbers_provider_check', 'mobile_provider', MOBILE_PROVIDERS)
export class PlatformNumber {
  @PrimaryColumn('text') mobileProvider!: MobileProvider;
  @Column('text') phoneNumber!: string;
  @Column('text') accountName!: string;
}

export const readDepositNumbers = (manager: EntityManager): Promise<PlatformNumber[]> =>
  manager.find(PlatformNumber, { order: { mobileProvider: 'ASC' } });
