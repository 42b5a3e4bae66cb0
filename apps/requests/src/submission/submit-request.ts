import { Controller } from '@nestjs/common';
import {
  Refusal,
  submitRequest,
  type Actor,
  type AttachedFile,
  type NewRequest,
  type RequestDetails,
} from '@sanaga/contracts';
import { businessDateOf } from '@sanaga/domain';
import { Handles, Idempotency } from '@sanaga/messaging';
import { Clock, findRow, findRows } from '@sanaga/service-kit';
import { activeType } from '../catalogue/active-type.js';
import { currentTerms } from '../catalogue/settings.entity.js';
import { ShippingZoneRecord } from '../catalogue/shipping-zone.entity.js';
import { Changes } from '../changes/changes.js';
import { PersonCopy } from '../copies/person-copy.entity.js';
import { Drafts } from '../drafts/drafts.js';
import { attachFile, lockUnusedUploads } from '../files/attach-files.js';
import type { FileRecord } from '../files/file.entity.js';
import { DocumentRequest } from '../lifecycle/document-request.entity.js';
import { readDetails, toDetails } from '../viewing/read-details.js';
import { isSameOrder } from './is-same-order.js';
import { newRequest } from './new-request.js';
import { readOrder } from './read-order.js';

const NOTHING_YET = { agent: null, disputes: [], notes: [], formerClaims: [] };

const asAttached = (uploads: FileRecord[], attached: AttachedFile[]): FileRecord[] =>
  attached.flatMap(({ fileId, category }, place) =>
    uploads.filter(({ id }) => id === fileId).map((upload) => ({ ...upload, category, place })),
  );

/** The benchmark's floor has a copy of this transaction's statements. */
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
      const [zones, uploads, terms, customer] = await Promise.all([
        findRows(tx, ShippingZoneRecord, {}),
        lockUnusedUploads(tx, customerId, fileIds),
        currentTerms(tx),
        findRow(tx, PersonCopy, { id: customerId }),
      ]);
      const checked = readOrder(order, { form, zones, uploads, today: businessDateOf(now) });

      const request = newRequest({ customerId, order, checked, type, terms, now });
      const history = [await this.changes.create(tx, request)];
      await Promise.all(files.map((file, place) => attachFile(tx, request.id, file, place)));
      const records = {
        form,
        customer,
        history,
        files: asAttached(uploads, files),
        ...NOTHING_YET,
      };
      return toDetails(request, records, 'customer', actor);
    });
  }
}
