import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { invalid, Refusal, type CheckoutDetails, type ProviderMethod } from '@sanaga/contracts';
import { Clock, type Transaction } from '@sanaga/service-kit';
import { leaseFrom } from '../providers/polling.js';
import { Providers } from '../providers/providers.js';
import { newRemittance, requireRoom, type Intent } from '../remittances/new-remittance.js';
import { RemittanceNews } from '../remittances/remittance-news.js';
import { Remittance } from '../remittances/remittance.entity.js';
import { Checkout } from './checkout.entity.js';

/** Writes a provider payment down before the provider hears of it, so that none is forgotten. */
@Injectable()
export class Checkouts {
  constructor(
    private readonly providers: Providers,
    private readonly news: RemittanceNews,
    private readonly clock: Clock,
  ) {}

  /** The checkout starts out leased, for the caller to open once `tx` has committed. */
  async file(
    tx: Transaction,
    method: ProviderMethod,
    { phoneNumber, language = 'fr' }: CheckoutDetails,
    intent: Intent,
  ): Promise<Remittance> {
    if (!this.providers.of(method)) throw new Refusal('payment_method_unavailable');
    const needsPhone = method === 'mtn_mobile_money';
    if (needsPhone && !phoneNumber) throw invalid({ phoneNumber: { code: 'required' } });
    await requireRoom(tx, intent, method);

    const now = this.clock.now();
    const remittance = newRemittance(intent, now, {
      method,
      mobileProvider: method === 'card' ? null : method,
      phoneNumber: needsPhone ? (phoneNumber ?? null) : null,
    });
    await tx.insert(Remittance, remittance);
    await tx.insert(Checkout, {
      id: remittance.id,
      callbackToken: randomUUID(),
      language,
      nextCheckAt: leaseFrom(now),
      createdAt: now,
    });
    await this.news.publish(tx, remittance);
    return remittance;
  }
}
