import { Controller } from '@nestjs/common';
import {
  invalid,
  placeOrder,
  Refusal,
  submitRequest,
  type Actor,
  type NewOrder,
  type NewRequest,
  type OrderDetails,
  type RequestDetails,
} from '@sanaga/contracts';
import { addressIssues } from '@sanaga/domain';
import { Handles, Idempotency } from '@sanaga/messaging';
import { Clock } from '@sanaga/service-kit';
import { lockUnusedUploads, lockUsableFiles } from '../files/attach-files.js';
import { firstOf } from '../lifecycle/order.js';
import { readOrderDetails } from '../viewing/order-details.js';
import { readDetails } from '../viewing/read-details.js';
import { Placement } from './placement.js';
import { under } from './read-form.js';

function asOrder(request: NewRequest): NewOrder {
  const { documentTypeId, town, formData, files, express, notes, ...rest } = request;
  const { shippingAddress: address, ...order } = rest;
  const documents = [{ documentTypeId, town, formData, files, express, notes }];
  return { ...order, documents, delivery: { method: 'courier', address } };
}

/** Names each mistake by the field of the body that was sent. */
function blameRequestFields(error: unknown): never {
  if (!(error instanceof Refusal) || !error.details.issues) throw error;
  const renamed = Object.entries(error.details.issues).map(([path, issue]) => {
    const field = path.replace('documents.0.', '').replace('delivery.address', 'shippingAddress');
    return [field, issue] as const;
  });
  throw invalid(Object.fromEntries(renamed));
}

@Controller()
export class PlaceOrder {
  constructor(
    private readonly idempotency: Idempotency,
    private readonly placement: Placement,
    private readonly clock: Clock,
  ) {}

  @Handles(placeOrder)
  place(given: NewOrder, actor: Actor): Promise<OrderDetails> {
    const { method, address } = given.delivery;
    const issues = method === 'courier' && address ? addressIssues(address) : {};
    return this.idempotency.once(placeOrder, given, async (tx) => {
      const checks = { known: under('delivery.address', issues), lockFiles: lockUsableFiles };
      const order = await this.placement.place(tx, given, actor, checks);
      return readOrderDetails(tx, order, 'customer', actor, this.clock.now());
    });
  }

  /** It takes only new uploads, so a body that is sent twice without a key makes one request. */
  @Handles(submitRequest)
  submit(given: NewRequest, actor: Actor): Promise<RequestDetails> {
    return this.idempotency.once(submitRequest, given, async (tx) => {
      const order = await this.placement
        .place(tx, asOrder(given), actor, { lockFiles: lockUnusedUploads })
        .catch(blameRequestFields);
      return readDetails(tx, firstOf(order.requests), order, 'customer', actor);
    });
  }
}
