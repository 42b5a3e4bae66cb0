import type { PersonName } from '@sanaga/domain';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** What `identity` last said. */
@Entity('person_copies')
export class PersonCopy {
  @PrimaryColumn('uuid') id!: string;
  @Column('text', { nullable: true }) firstName!: string | null;
  @Column('text', { nullable: true }) lastName!: string | null;
  @Column('integer') version!: number;
}

/** Stands in for a person whose copy has not arrived yet. */
export const NAMELESS: PersonName = { firstName: null, lastName: null };
