import {
  adjustBalance,
  BooksPeriod,
  ChargebackQuery,
  checkBooks,
  closeDiscrepancy,
  countDiscrepancies,
  CreditorQuery,
  DiscrepancyClosing,
  DiscrepancyQuery,
  getLastBooksCheck,
  getOutgoingHold,
  getTrialBalance,
  LedgerQuery,
  listChargebacks,
  listCreditors,
  listDiscrepancies,
  listLedgerEntries,
  NewAdjustment,
} from '@sanaga/contracts';
import { CREDITORS, LEDGER, TRIAL_BALANCE } from '../../csv/books.sheets.js';
import { csvRoute } from '../../csv/csv-exports.js';
import { route, routes } from '../../http/forwarding.js';

export const BOOKS_ROUTES = [
  ...routes({ topics: ['admin'] }, [
    route('GET', 'admin/books/last-check', getLastBooksCheck),
    route('GET', 'admin/books/entries', listLedgerEntries, { query: LedgerQuery }),
    route('GET', 'admin/books/trial-balance', getTrialBalance, { query: BooksPeriod }),
    route('GET', 'admin/books/creditors', listCreditors, { query: CreditorQuery }),
    route('POST', 'admin/books/adjustments', adjustBalance, { body: NewAdjustment, status: 201 }),
    route('GET', 'admin/chargebacks', listChargebacks, { query: ChargebackQuery }),
    route('GET', 'admin/outgoing-hold', getOutgoingHold),
    csvRoute(LEDGER, listLedgerEntries, LedgerQuery),
    csvRoute(TRIAL_BALANCE, getTrialBalance, BooksPeriod),
    csvRoute(CREDITORS, listCreditors, CreditorQuery),
    route('GET', 'admin/discrepancies', listDiscrepancies, { query: DiscrepancyQuery }),
    route('GET', 'admin/discrepancies/count', countDiscrepancies),
    route('POST', 'admin/discrepancies/:id/close', closeDiscrepancy, { body: DiscrepancyClosing }),
  ]),
  // No topic: the check reads the whole ledger, so a live change must not set it off again.
  route('GET', 'admin/books/check', checkBooks),
];
