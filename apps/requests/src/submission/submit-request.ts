import { Controller } from '@nestjs/common';
import {
  invalid,
  Refusal,
  submitRequest,
  type Actor,
  type NewRequest,
  type RequestDetails,
} from '@sanaga/contracts';
import { businessDateOf } from '@sanaga/domain';
import { Handles, Idempotency } from '@sanaga/messaging';
import { Clock, type Transaction } from '@sanaga/service-kit';
import { DocumentTypeRecord } from '../catalogue/document-type.entity.js';
import { currentTerms } from '../catalogue/settings.entity.js';
import { ShippingZoneRecord } from '../catalogue/shipping-zone.entity.js';
import { attachFile, lockUnusedUploads } from '../files/attach-files.js';
import { Changes } from '../lifecycle/changes.js';
import { readDetails } from '../viewing/read-details.js';
import { newRequest } from './new-request.js';
import { readOrder } from './read-order.js';

async function activeType(tx: Transaction, id: string): Promise<DocumentTypeRecord> {
  const where = { id, isActive: true };
  const [type] = await tx.find(DocumentTypeRecord, { where, relations: { form: true } });
  if (!type) throw invalid({ documentTypeId: { code: 'invalid_choice' } });
  return type;
}

@Controller()
export class SubmitRequest {
  constructor(
    private readonly idempotency: Idempotency,
    private readonly changes: Changes,
    private readonly clock: Clock,
  ) {}

  @Handles(submitRequest)
  submit(order: NewRequest, actor: Actor): Promise<RequestDetails> {
    return this.idempotency.once(submitRequest, order, async (tx) => {
      if (!actor.profileComplete) throw new Refusal('profile_incomplete');
      if (!actor.legalAccepted) throw new Refusal('legal_acceptance_required');

      const now = this.clock.now();
      const { files = [] } = order;
      const type = await activeType(tx, order.documentTypeId);
      const checked = readOrder(order, {
        form: type.form,
        zones: await tx.find(ShippingZoneRecord),
        uploads: await lockUnusedUploads(
          tx,
          actor.userId,
          files.map(({ fileId }) => fileId),
        ),
        today: businessDateOf(now),
      });

      const terms = await currentTerms(tx);
      const request = newRequest({ customerId: actor.userId, order, checked, type, terms, now });
      await this.changes.create(tx, request);
      for (const file of files) await attachFile(tx, request.id, file);
      return readDetails(tx, request, 'customer', actor);
    });
  }
}
