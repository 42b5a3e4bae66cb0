import { CentsColumn, CheckWholeFrancs } from '@sanaga/service-kit';
import { Check, Entity, PrimaryColumn, type EntityManager } from 'typeorm';

/** Not a read model: no event could fill it again. */
@Entity('settings')
@Check('settings_only_row_check', 'only_row')
@CheckWholeFrancs('settings_low_balance_check', 'low_balance_cents')
export class Settings {
  @PrimaryColumn('boolean') onlyRow!: boolean;
  @CentsColumn() lowBalanceCents!: number;
}

export const readSettings = (manager: EntityManager): Promise<Settings> =>
  manager.findOneByOrFail(Settings, { onlyRow: true });
