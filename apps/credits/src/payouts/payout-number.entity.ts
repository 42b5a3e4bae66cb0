import type { PayoutNumber } from '@sanaga/contracts';
import { MOBILE_PROVIDERS, type MobileProvider } from '@sanaga/domain';
import { CheckOneOf, InstantColumn } from '@sanaga/service-kit';
import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('payout_numbers')
@CheckOneOf('payout_numbers_provider_check', 'mobile_provider', MOBILE_PROVIDERS)
export class PayoutNumberRecord {
  @PrimaryColumn('uuid') agentId!: string;
  @Column('text') mobileProvider!: MobileProvider;
  @Column('text') phoneNumber!: string;
  @InstantColumn() usableFrom!: Date;
}

export const toPayoutNumber = (number: PayoutNumberRecord, now: Date): PayoutNumber => ({
  mobileProvider: number.mobileProvider,
  phoneNumber: number.phoneNumber,
  waitsUntil: number.usableFrom > now ? number.usableFrom.toISOString() : null,
});
