import { Column, Entity, PrimaryColumn } from 'typeorm';

/** What `agents` last said. Its row is also the lock that one agent's claims queue on. */
@Entity('agent_copies')
export class AgentCopy {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') agentCode!: string;
  @Column('boolean') isActive!: boolean;
  @Column('integer') maxActiveRequests!: number;
  @Column('text', { array: true }) coverageAreas!: string[];
  @Column('integer') version!: number;
}

/** SQL for "this agent covers this town", however either was spelt. */
export const coversSql = (agentAlias: string, town: string): string =>
  `EXISTS (SELECT FROM unnest(${agentAlias}.coverage_areas) area
           WHERE lower(unaccent(area)) = lower(unaccent(${town})))`;
