import { Controller } from '@nestjs/common';
import {
  Refusal,
  submitRequest,
  type Actor,
  type NewRequest,
  type RequestDetails,
} from '@sanaga/contracts';
import { businessDateOf } from '@sanaga/domain';
import { Handles, Idempotency } from '@sanaga/messaging';
import { Clock } from '@sanaga/service-kit';
import { activeType } from '../catalogue/active-type.js';
import { currentTerms } from '../catalogue/settings.entity.js';
import { ShippingZoneRecord } from '../catalogue/shipping-zone.entity.js';
import { Drafts } from '../drafts/drafts.js';
import { attachFile, lockUnusedUploads } from '../files/attach-files.js';
import { Changes } from '../lifecycle/changes.js';
import { DocumentRequest } from '../lifecycle/document-request.entity.js';
import { readDetails } from '../viewing/read-details.js';
import { newRequest } from './new-request.js';
import { readOrder } from './read-order.js';

@Controller()
export class SubmitRequest {
  constructor(
    private readonly idempotency: Idempotency,
    private readonly changes: Changes,
    private readonly drafts: Drafts,
    private readonly clock: Clock,
  ) {}

  @Handles(submitRequest)
  submit(order: NewRequest, actor: Actor): Promise<RequestDetails> {
    return this.idempotency.once(submitRequest, order, async (tx) => {
      if (!actor.profileComplete) throw new Refusal('profile_incomplete');
      if (!actor.legalAccepted) throw new Refusal('legal_acceptance_required');

      const { draftId } = order;
      if (draftId) {
        // Its lock comes before the files', and makes a repeat wait. A refusal below undoes it.
        await this.drafts.remove(tx, actor.userId, draftId);
        const earlier = await tx.findOneBy(DocumentRequest, { customerId: actor.userId, draftId });
        if (earlier) return readDetails(tx, earlier, 'customer', actor);
      }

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
