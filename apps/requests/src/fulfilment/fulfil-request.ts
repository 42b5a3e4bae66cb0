import { Controller } from '@nestjs/common';
import {
  addDigitalCopy,
  advanceRequest,
  approveScan,
  correctShipping,
  DIGITAL_COPY,
  invalid,
  Refusal,
  shipRequest,
  type Actor,
  type ById,
  type InputOf,
  type RequestDetails,
  type ShippingDetails,
} from '@sanaga/contracts';
import type { RequestStatus } from '@sanaga/domain';
import { Handles } from '@sanaga/messaging';
import type { Transaction } from '@sanaga/service-kit';
import { CourierRecord, shippedWith } from '../catalogue/courier.entity.js';
import { Actions, type Attempt } from '../changes/actions.js';
import { appendFile, lockUnusedUploads } from '../files/attach-files.js';
import type { RequestPatch } from '../lifecycle/document-request.entity.js';
import { TRANSITIONS } from '../lifecycle/transitions.js';

const MAX_DIGITAL_COPIES = 10;

const STEPS_TO: Partial<Record<RequestStatus, Omit<Attempt, 'actor'>>> = {
  processing: { transition: TRANSITIONS.start_processing },
  certified: { transition: TRANSITIONS.certify },
  shipped: {
    transition: TRANSITIONS.ship,
    effect: () => Promise.reject(new Refusal('shipping_details_required')),
  },
  delivered: { transition: TRANSITIONS.mark_delivered },
};

async function shipmentOf(
  tx: Transaction,
  { courierService, trackingNumber }: ShippingDetails,
): Promise<RequestPatch> {
  const courier = await tx.findOneBy(CourierRecord, { code: courierService.toLowerCase() });
  if (!courier) throw invalid({ courierService: { code: 'invalid_choice' } });
  return shippedWith(courier, trackingNumber);
}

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
      transition: TRANSITIONS.add_digital_copy,
      actor,
      effect: async (tx, { id, digitalCopies }) => {
        if (digitalCopies >= MAX_DIGITAL_COPIES) {
          throw invalid({ fileId: { code: 'too_many', limit: MAX_DIGITAL_COPIES } });
        }
        const [file] = await lockUnusedUploads(tx, actor.userId, [input.fileId]);
        if (!file) throw invalid({ fileId: { code: 'unknown_file' } });
        await appendFile(tx, id, { fileId: file.id, category: DIGITAL_COPY });
        return {};
      },
    });
  }

  @Handles(approveScan)
  approve(input: ById, actor: Actor): Promise<RequestDetails> {
    return this.actions.answer(approveScan, input, { transition: TRANSITIONS.approve_scan, actor });
  }

  @Handles(shipRequest)
  ship(input: InputOf<typeof shipRequest>, actor: Actor): Promise<RequestDetails> {
    const effect = (tx: Transaction) => shipmentOf(tx, input);
    return this.actions.answer(shipRequest, input, { transition: TRANSITIONS.ship, actor, effect });
  }

  @Handles(correctShipping)
  correct(input: InputOf<typeof correctShipping>, actor: Actor): Promise<RequestDetails> {
    const transition = TRANSITIONS.correct_shipping;
    const effect = (tx: Transaction) => shipmentOf(tx, input);
    return this.actions.answer(correctShipping, input, { transition, actor, effect });
  }
}
