import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('couriers')
export class CourierRecord {
  @PrimaryColumn('text') code!: string;
  @Column('text') name!: string;
  /** `{trackingNumber}` stands for the number. */
  @Column('text', { nullable: true }) trackingUrlTemplate!: string | null;
  @Column('integer') position!: number;
}

export function trackingUrlOf(courier: CourierRecord, trackingNumber: string): string | null {
  const number = encodeURIComponent(trackingNumber.replace(/\s/g, ''));
  return courier.trackingUrlTemplate?.replace('{trackingNumber}', number) ?? null;
}
