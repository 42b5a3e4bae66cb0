import { Check, Column, Entity, PrimaryColumn, type EntityManager } from 'typeorm';

@Entity('settings')
@Check('settings_only_row_check', 'only_row')
@Check('settings_capacity_check', 'new_agent_capacity > 0')
export class Settings {
  @PrimaryColumn('boolean') onlyRow!: boolean;
  @Column('integer') newAgentCapacity!: number;
}

export const readSettings = (manager: EntityManager): Promise<Settings> =>
  manager.findOneByOrFail(Settings, { onlyRow: true });
