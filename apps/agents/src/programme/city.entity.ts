import { Column, Entity, PrimaryColumn, type EntityManager } from 'typeorm';

@Entity('cities')
export class City {
  @PrimaryColumn('text') name!: string;
  @Column('integer') position!: number;
}

export async function offeredCities(manager: EntityManager): Promise<string[]> {
  const cities = await manager.find(City, { order: { position: 'ASC' } });
  return cities.map(({ name }) => name);
}
