import { InstantColumn } from '@sanaga/service-kit';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The newest key signs. Older ones are kept until their last token has expired. */
@Entity('signing_keys')
export class SigningKey {
  @PrimaryColumn('uuid') id!: string;
  /** PEM, as is the private key once opened. */
  @Column('text') publicKey!: string;
  @Column('text') sealedPrivateKey!: string;
  @InstantColumn() createdAt!: Date;
}
