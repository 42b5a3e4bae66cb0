import { Entity, PrimaryColumn } from 'typeorm';

/** Storage cannot join a transaction, so this row stands in for a file until its object is gone. */
@Entity('discarded_objects')
export class DiscardedObject {
  @PrimaryColumn('text') storageKey!: string;
}
