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
import { Changes } from '../changes/changes.js';
import { Drafts } from '../drafts/drafts.js';
import { attachFile, lockUnusedUploads } from '../files/attach-files.js';
import { DocumentRequest } from '../lifecycle/document-request.entity.js';
import { readDetails } from '../viewing/read-details.js';
import { isSameOrder } from './is-same-order.js';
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

      const { userId: customerId } = actor;
      const { draftId } = order;
      if (draftId) {
        // Its lock comes before the files', and makes a repeat wait. A refusal below undoes it.
        await this.drafts.remove(tx, customerId, draftId, order.draftEditor);
        const earlier = await tx.findOneBy(DocumentRequest, { customerId, draftId });
        if (earlier) {
          const details = await readDetails(tx, earlier, 'customer', actor);
          if (!isSameOrder(order, details)) throw new Refusal('draft_submitted');
          return details;
        }
      }

      const now = this.clock.now();
      const { files = [] } = order;
      const type = await activeType(tx, order.documentTypeId);
      const { form } = type;
      const fileIds = files.map(({ fileId }) => fileId);
      const uploads = await lockUnusedUploads(tx, customerId, fileIds);
      const zones = await tx.find(ShippingZoneRecord);
      const terms = await currentTerms(tx);
      const checked = readOrder(order, { form, zones, uploads, today: businessDateOf(now) });

      const request = newRequest({ customerId, order, checked, type, terms, now });
      await this.changes.create(tx, request);
      for (const [place, file] of files.entries()) await attachFile(tx, request.id, file, place);
      return readDetails(tx, request, 'customer', actor);
    });
  }
}
