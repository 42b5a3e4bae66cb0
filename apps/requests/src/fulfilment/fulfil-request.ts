import { Controller } from '@nestjs/common';
import {
  addDigitalCopy,
  advanceRequest,
  approveScan,
  DIGITAL_COPY,
  invalid,
  Refusal,
  shipRequest,
  type Actor,
  type ById,
  type InputOf,
  type RequestDetails,
} from '@sanaga/contracts';
import type { RequestStatus } from '@sanaga/domain';
import { Handles } from '@sanaga/messaging';
import { CourierRecord, trackingUrlOf } from '../catalogue/courier.entity.js';
import { attachFile, lockUnusedUploads } from '../files/attach-files.js';
import { Actions, type Attempt } from '../lifecycle/actions.js';

const MAX_DIGITAL_COPIES = 10;

const STEPS_TO: Partial<Record<RequestStatus, Omit<Attempt, 'actor'>>> = {
  processing: { action: 'start_processing' },
  certified: { action: 'certify' },
  shipped: {
    action: 'ship',
    effect: () => Promise.reject(new Refusal('shipping_details_required')),
  },
  delivered: { action: 'mark_delivered' },
};

/** The steps between a claim and the delivery. None of them moves money. */
@Controller()
export class FulfilRequest {
  constructor(private readonly actions: Actions) {}

  @Handles(advanceRequest)
  advance(input: InputOf<typeof advanceRequest>, actor: Actor): Promise<RequestDetails> {
    const step = STEPS_TO[input.status];
    if (!step) throw invalid({ status: { code: 'invalid_choice' } });
    return this.actions.answer(advanceRequest, input, { ...step, actor });
  }

  @Handles(addDigitalCopy)
  addCopy(input: InputOf<typeof addDigitalCopy>, actor: Actor): Promise<RequestDetails> {
    return this.actions.answer(addDigitalCopy, input, {
      action: 'add_digital_copy',
      actor,
      effect: async (tx, { id, digitalCopies }) => {
        if (digitalCopies >= MAX_DIGITAL_COPIES) {
          throw invalid({ fileId: { code: 'too_many', limit: MAX_DIGITAL_COPIES } });
        }
        const [file] = await lockUnusedUploads(tx, actor.userId, [input.fileId]);
        if (!file) throw invalid({ fileId: { code: 'unknown_file' } });
        await attachFile(tx, id, { fileId: file.id, category: DIGITAL_COPY });
        return { digitalCopies: digitalCopies + 1 };
      },
    });
  }

  @Handles(approveScan)
  approve(input: ById, actor: Actor): Promise<RequestDetails> {
    return this.actions.answer(approveScan, input, { action: 'approve_scan', actor });
  }

  @Handles(shipRequest)
  ship(input: InputOf<typeof shipRequest>, actor: Actor): Promise<RequestDetails> {
    const { courierService, trackingNumber } = input;
    return this.actions.answer(shipRequest, input, {
      action: 'ship',
      actor,
      effect: async (tx) => {
        const courier = await tx.findOneBy(CourierRecord, { code: courierService.toLowerCase() });
        if (!courier) throw invalid({ courierService: { code: 'invalid_choice' } });
        const trackingUrl = trackingUrlOf(courier, trackingNumber);
        const shipment = { courierName: courier.name, trackingUrl };
        return { courierService: courier.code, trackingNumber, shipment };
      },
    });
  }
}
