import { Entity, PrimaryColumn } from 'typeorm';

/** Each agent's total since this day is kept up in `breakdowns`, under the span `since`. */
@Entity('running_periods')
export class RunningPeriod {
  @PrimaryColumn('date') startsOn!: string;
}
