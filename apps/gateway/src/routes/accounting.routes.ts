import { Body, Query } from '@nestjs/common';
import {
  adjustBalance,
  BooksPeriod,
  ChargebackQuery,
  CreditorQuery,
  CsvQuery,
  getLastBooksCheck,
  getOutgoingHold,
  getTrialBalance,
  LedgerQuery,
  listChargebacks,
  listCreditors,
  listLedgerEntries,
  NewAdjustment,
} from '@sanaga/contracts';
import { Bus } from '@sanaga/messaging';
import { CREDITORS, LEDGER, TRIAL_BALANCE } from '../csv/books.sheets.js';
import { CsvExports, CsvRoute } from '../csv/csv-exports.js';
import { CREATED, Route, Routes } from '../http/route.js';

@Routes('admin')
export class AccountingRoutes {
  constructor(
    private readonly bus: Bus,
    private readonly csv: CsvExports,
  ) {}

  @Route('GET', 'admin/books/last-check', getLastBooksCheck)
  getLastBooksCheck() {
    return this.bus.call(getLastBooksCheck, null);
  }

  @Route('GET', 'admin/books/entries', listLedgerEntries)
  listLedgerEntries(@Query() query: LedgerQuery) {
    return this.bus.call(listLedgerEntries, query);
  }

  @Route('GET', 'admin/books/trial-balance', getTrialBalance)
  getTrialBalance(@Query() query: BooksPeriod) {
    return this.bus.call(getTrialBalance, query);
  }

  @Route('GET', 'admin/books/creditors', listCreditors)
  listCreditors(@Query() query: CreditorQuery) {
    return this.bus.call(listCreditors, query);
  }

  @Route('POST', 'admin/books/adjustments', adjustBalance, CREATED)
  adjustBalance(@Body() body: NewAdjustment) {
    return this.bus.call(adjustBalance, body);
  }

  @Route('GET', 'admin/chargebacks', listChargebacks)
  listChargebacks(@Query() query: ChargebackQuery) {
    return this.bus.call(listChargebacks, query);
  }

  @Route('GET', 'admin/outgoing-hold', getOutgoingHold)
  getOutgoingHold() {
    return this.bus.call(getOutgoingHold, null);
  }

  @CsvRoute(LEDGER)
  exportLedger(@Query() query: LedgerQuery, @Query() format: CsvQuery) {
    return this.csv.stream(LEDGER, listLedgerEntries, query, format);
  }

  @CsvRoute(TRIAL_BALANCE)
  exportTrialBalance(@Query() query: BooksPeriod, @Query() format: CsvQuery) {
    return this.csv.stream(TRIAL_BALANCE, getTrialBalance, query, format);
  }

  @CsvRoute(CREDITORS)
  exportCreditors(@Query() query: CreditorQuery, @Query() format: CsvQuery) {
    return this.csv.stream(CREDITORS, listCreditors, query, format);
  }
}
