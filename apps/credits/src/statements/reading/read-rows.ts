import type { StatementColumns } from '@sanaga/contracts';
import type { DateOrder, StatementColumn } from '@sanaga/domain';
import { orderOf, readMoment, readTime } from './dates.js';
import { plainWords } from './plain-words.js';
import { Unreadable } from './problem.js';
import {
  isNegative,
  isRounded,
  readCents,
  readReference,
  readSender,
  readSuccess,
  saysOutgoing,
} from './values.js';

export interface Receipt {
  row: number;
  reference: string;
  at: Date;
  sender: string | null;
  amountCents: number;
}

export type Transaction =
  | { kind: 'incoming'; at: Date; receipt: Receipt }
  | { kind: 'outgoing' | 'unsuccessful'; at: Date };

const SUMMARY = /^(sous |sub ?|grand |opening |closing )?(total|totaux|solde|balance)\b/;

const hasDigit = (text: string): boolean => /\d/.test(text);

/** One row of the file, read through the chosen columns. */
export class Row {
  constructor(
    private readonly number: number,
    private readonly cells: string[],
    private readonly columns: StatementColumns,
  ) {}

  /** Titles, units, totals and repeated headings are not. */
  get isTransaction(): boolean {
    const hasReference = hasDigit(this.cell('reference'));
    if (!hasReference && this.cells.some((cell) => SUMMARY.test(plainWords(cell)))) return false;
    const hasAmount = hasDigit(this.cell('amount') + this.cell('debit'));
    return [hasReference, hasDigit(this.cell('date')), hasAmount].filter(Boolean).length >= 2;
  }

  get dateOrder(): ReturnType<typeof orderOf> {
    return orderOf(this.cell('date'));
  }

  /** Undefined where it is unreadable, which stops the reading only for an incoming payment. */
  get reference(): string | undefined {
    return readReference(this.cell('reference'));
  }

  read(order: DateOrder, headingCount: number): Transaction {
    if (this.cells.slice(headingCount).some(Boolean)) {
      throw new Unreadable('too_many_cells', { row: this.number });
    }
    const timeMs = this.cell('time') ? this.value('time', readTime) : undefined;
    const at = this.value('date', (cell) => readMoment(cell, order, timeMs));
    const isSuccessful = this.columns.status === undefined || this.value('status', readSuccess);
    if (!isSuccessful) return { kind: 'unsuccessful', at };
    if (this.isOutgoing) return { kind: 'outgoing', at };

    const rounded = (['reference', 'sender'] as const).find((each) => isRounded(this.cell(each)));
    if (rounded) throw this.fault('value_rounded', rounded);
    const receipt = {
      row: this.number,
      reference: this.value('reference', readReference),
      at,
      sender: readSender(this.cell('sender')),
      amountCents: this.value('amount', readCents),
    };
    return { kind: receipt.amountCents > 0 ? 'incoming' : 'unsuccessful', at, receipt };
  }

  fault(code: Unreadable['problem']['code'], column: StatementColumn): Unreadable {
    return new Unreadable(code, { row: this.number, column, value: this.cell(column) });
  }

  private get isOutgoing(): boolean {
    const amount = this.cell('amount');
    const isDebitAlone = /[1-9]/.test(this.cell('debit')) && !/[1-9]/.test(amount);
    return isDebitAlone || isNegative(amount) || saysOutgoing(this.cell('direction'));
  }

  private cell(column: StatementColumn): string {
    return this.cells[this.columns[column] ?? -1] ?? '';
  }

  private value<Value>(column: StatementColumn, read: (cell: string) => Value | undefined): Value {
    if (this.cell(column) === '') throw this.fault('value_missing', column);
    const value = read(this.cell(column));
    if (value === undefined) throw this.fault('value_unreadable', column);
    return value;
  }
}
