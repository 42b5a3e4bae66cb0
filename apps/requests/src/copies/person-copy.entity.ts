import type { Language } from '@sanaga/domain';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** What `identity` last said. */
@Entity('person_copies')
export class PersonCopy {
  @PrimaryColumn('uuid') id!: string;
  @Column('text', { nullable: true }) firstName!: string | null;
  @Column('text', { nullable: true }) lastName!: string | null;
  @Column('text', { nullable: true }) phone!: string | null;
  @Column('text', { nullable: true }) whatsappNumber!: string | null;
  @Column('text', { nullable: true }) address!: string | null;
  @Column('text', { nullable: true }) language!: Language | null;
  @Column('boolean') isSuspended!: boolean;
  @Column('integer') version!: number;
}

/** Stands in for a person whose copy has not arrived yet. */
export const NAMELESS: Omit<PersonCopy, 'id' | 'isSuspended' | 'version'> = {
  firstName: null,
  lastName: null,
  phone: null,
  whatsappNumber: null,
  address: null,
  language: null,
};
