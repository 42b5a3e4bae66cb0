import type { Translated } from '@sanaga/contracts';
import { CentsColumn, CheckWholeFrancs } from '@sanaga/service-kit';
import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('shipping_zones')
@CheckWholeFrancs('shipping_zones_price_check', 'price_cents')
export class ShippingZoneRecord {
  @PrimaryColumn('uuid') id!: string;
  @Column('text', { unique: true }) name!: string;
  @Column('jsonb') translations!: NonNullable<Translated['translations']>;
  /** Empty for the rest of the world. */
  @Column('text', { array: true }) countries!: string[];
  @CentsColumn() priceCents!: number;
  @Column('integer') transitDays!: number;
}
