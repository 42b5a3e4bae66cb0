import {
  businessDateOf,
  countryName,
  formatCalendarDate,
  formatEuros,
  formatFrancs,
  localize,
  shortId,
  type Language,
  type Outcome,
} from '@sanaga/domain';
import type { DocumentRequest } from '../lifecycle/document-request.entity.js';
import type { Paper } from './paper-links.js';
import { Sheet } from './sheet.js';
import { RECEIPT_TEXTS } from './texts/receipt.texts.js';

interface ReceiptFacts {
  request: DocumentRequest;
  outcome: Outcome;
  customerName: string;
  paymentReference: string | null | undefined;
  paidAt: Date;
  now: Date;
}

export async function writeReceipt(facts: ReceiptFacts, language: Language): Promise<Paper> {
  const { id, documentType, shippingAddress, ...prices } = facts.request;
  const t = RECEIPT_TEXTS[language];
  const day = (instant: Date) => formatCalendarDate(businessDateOf(instant), language);
  const francs = (cents: number) => formatFrancs(cents, language);
  const total = `${francs(prices.totalCents)} (${formatEuros(prices.totalCents, language)})`;

  const { refund, agentPay } = facts.outcome;
  const isSplit = refund !== null && agentPay === 'earned';

  const sheet = await Sheet.titled(t.title, language);
  const content = await sheet
    .row(t.request, `#${shortId(id)}`)
    .row(t.customer, facts.customerName)
    .row(t.paidOn, day(facts.paidAt))
    .row(t.reference, facts.paymentReference)
    .row(t.issuedOn, day(facts.now))
    .rule()
    .row(localize(documentType, language).name, francs(prices.priceCents))
    .row(t.express, prices.express ? francs(prices.expressCents) : null)
    .row(
      `${t.shipping} (${countryName(shippingAddress.country, language)})`,
      francs(prices.shippingCents),
    )
    .row(t.total, total, { isTotal: true })
    .row(t.refund[refund ?? 'granted'], refund && francs(prices.refundedCents))
    .row(t.net, refund && francs(prices.totalCents - prices.refundedCents), { isTotal: true })
    .rule()
    .paragraph(t.escrow[isSplit ? 'split' : agentPay])
    .paragraph(t.footnote, { isQuiet: true })
    .finish();
  return { content, fileName: `${t.fileName}-${shortId(id)}.pdf` };
}
