import { isDeepStrictEqual } from 'node:util';
import { Controller } from '@nestjs/common';
import {
  changeAddress,
  found,
  refuseIssues,
  shipReadyNow,
  type Actor,
  type ById,
  type InputOf,
  type OrderDetails,
  type ShippingAddress,
} from '@sanaga/contracts';
import { addressIssues, zoneFor } from '@sanaga/domain';
import { Handles, Outbox } from '@sanaga/messaging';
import { ShippingZoneRecord } from '../catalogue/shipping-zone.entity.js';
import { OrderCommands, requireOrderAllows, type OrderScene } from '../changes/order-commands.js';
import { lateRequestsOf } from '../lifecycle/money/amendments.js';
import type { Amendment } from '../lifecycle/money/bill.entity.js';
import { amend, withdrawEarlier } from '../lifecycle/money/supplements.js';
import { readAddress } from '../submission/read-form.js';
import { auditSupplement } from './audit-supplement.js';
import { blameFields } from './too-late.js';

/** Drops the fields that are undefined, as storing does. */
const asStored = (address: ShippingAddress) =>
  JSON.parse(JSON.stringify(address)) as ShippingAddress;

@Controller()
export class ChangeDelivery {
  constructor(
    private readonly commands: OrderCommands,
    private readonly outbox: Outbox,
  ) {}

  @Handles(changeAddress)
  changeAddress(input: InputOf<typeof changeAddress>, actor: Actor): Promise<OrderDetails> {
    const { id, ...given } = input;
    const does = async (scene: OrderScene) => {
      const { order } = scene.edit;
      requireOrderAllows(order.address ? 'change_address' : 'add_paper', scene);
      const zones = await scene.tx.find(ShippingZoneRecord);
      const { address, zone, issues } = readAddress(given, zones);
      refuseIssues({ ...addressIssues(given), ...issues });
      // Within its zone, an order keeps the price that it was placed at.
      const isSameZone = order.address && zoneFor(zones, order.address.country) === zone;
      const { priceCents, transitDays } = found(zone);
      const amendment: Amendment = {
        kind: order.address ? 'address' : 'paper',
        address: asStored(address),
        shippingCents: isSameZone ? order.shippingCents : priceCents,
        transitDays: isSameZone ? order.transitDays : transitDays,
      };
      if (isDeepStrictEqual(amendment.address, order.address))
        withdrawEarlier(scene.edit, amendment);
      else await this.amend(scene, amendment);
    };
    return this.commands
      .answer(changeAddress, input, { actor, does })
      .catch(blameFields(['line1']));
  }

  @Handles(shipReadyNow)
  shipReadyNow(input: ById, actor: Actor): Promise<OrderDetails> {
    const does = (scene: OrderScene) => {
      requireOrderAllows('ship_ready_now', scene);
      const requestIds = lateRequestsOf(scene.edit.order).map(({ id }) => id);
      return this.amend(scene, { kind: 'second_parcel', requestIds });
    };
    return this.commands.answer(shipReadyNow, input, { actor, does });
  }

  private async amend({ tx, edit, party }: OrderScene, amendment: Amendment): Promise<void> {
    const bill = amend(edit, amendment);
    if (bill && party === 'admin') await auditSupplement(this.outbox, tx, 'raised', bill);
  }
}
