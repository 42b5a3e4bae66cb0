import { InstantColumn, type Transaction } from '@sanaga/service-kit';
import { Check, Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { IncomingPayment } from '../incoming/incoming-payment.entity.js';
import { lockOrCreate } from '../lock-or-create.js';

/** The state of a request's escrow. Its money is in the ledger account of the same request. */
@Entity('escrows')
@Check('escrows_funding_check', '(payment_id IS NULL) = (funded_at IS NULL)')
export class Escrow {
  @PrimaryColumn('uuid') requestId!: string;
  @Column('uuid') customerId!: string;
  /** The one payment that funded it. */
  @Column('uuid', { nullable: true }) @ForeignKey(() => IncomingPayment) paymentId!: string | null;
  @InstantColumn({ nullable: true }) fundedAt!: Date | null;
  @InstantColumn({ nullable: true }) closedAt!: Date | null;
}

/** A payment and the settlement meet at this lock, whichever comes first. */
export const lockEscrow = (
  tx: Transaction,
  requestId: string,
  customerId: string,
): Promise<Escrow> => lockOrCreate(tx, Escrow, { requestId }, { requestId, customerId });
