import { randomUUID } from 'node:crypto';
import type { Quote, ShippingAddress } from '@sanaga/contracts';
import { addDays, businessDateOf, CAMEROON, holderNameOf, zoneFor } from '@sanaga/domain';
import type { Answers } from '@sanaga/domain';
import { termsOf, type Settings } from '../catalogue/settings.entity.js';
import type { ShippingZoneRecord } from '../catalogue/shipping-zone.entity.js';
import { nameOf } from '../catalogue/type-name.js';
import type { DocumentRequest } from '../lifecycle/document-request.entity.js';
import { expectedByOf, followUpDueDateOf } from '../lifecycle/expected-dates.js';
import { followThrough } from '../lifecycle/follow-through.js';
import { addJob, isSameTown } from '../lifecycle/jobs.js';
import { OrderEdit } from '../lifecycle/order-edit.js';
import { sum } from '../lifecycle/order.js';
import { UNTOUCHED } from '../lifecycle/progress.js';
import { searchTextOf } from '../lifecycle/search-text.js';
import { priceLinesOf, totalCentsOf } from '../viewing/price-lines.js';
import type { Choice } from './read-choices.js';

/** For a platform that ships nowhere in Cameroon, and so has no zone that says. */
const HAND_OVER_DAYS = 3;

type FilledChoice = Choice & { formData?: Answers; notes?: string };

export interface OrderPlan {
  id: string;
  customerId: string;
  choices: FilledChoice[];
  address: ShippingAddress | null;
  checkScan?: boolean;
  neededBy?: string;
  zones: ShippingZoneRecord[];
  settings: Settings;
  now: Date;
}

function newRequest({ order, now }: OrderEdit, plan: OrderPlan, choice: FilledChoice) {
  const { choices, settings, checkScan = false, neededBy = null } = plan;
  const position = order.requests.length;
  const { type, town, extras, given, parent, formData = {}, notes = null } = choice;
  const { express = false } = given;
  const processingDays = express ? type.expressProcessingDays : type.processingDays;
  const parentRequest = parent && order.requests.findLast(({ parentId }) => !parentId);
  const job = order.jobs.find((each) => isSameTown(each.town, town)) ?? addJob(order, town);
  // Where the scan is the delivery, only a paper that goes on to a follow-up waits for a check.
  const travels = order.address !== null || (!parent && Boolean(choices[position + 1]?.parent));
  const names = {
    id: position === 0 ? order.id : randomUUID(),
    orderId: order.id,
    documentType: nameOf(type),
    town,
    holderName: parentRequest?.holderName ?? holderNameOf(type.form.requiredFields, formData),
  };
  return {
    ...UNTOUCHED,
    ...names,
    version: 0,
    customerId: order.customerId,
    jobId: job.id,
    position,
    parentId: parentRequest?.id ?? null,
    formId: type.form.id,
    formData,
    notes,
    extras,
    express,
    checkScan: checkScan && travels,
    neededBy,
    searchText: searchTextOf(names),
    awaitsScreening: !type.autoApproveEnabled,
    priceCents: type.priceCents,
    extrasCents: sum(extras.map(({ amountCents }) => amountCents)),
    expressCents: express ? type.expressPriceCents : 0,
    payers: [],
    totalCents: 0,
    terms: { ...termsOf(settings), processingDays },
    estimatedCompletionDate: businessDateOf(addDays(now, processingDays)),
    createdAt: now,
    updatedAt: now,
  } satisfies DocumentRequest;
}

/** Freezes today's forms, prices and terms into an order, with its jobs, parcels and bill. */
export function newOrder(plan: OrderPlan): OrderEdit {
  const { id, customerId, address, zones, settings, now } = plan;
  const zone = address && zoneFor(zones, address.country);
  const home = zones.find(({ countries }) => countries.includes(CAMEROON));
  const { handOverCents, hubTowns } = settings;
  const edit = new OrderEdit(
    {
      id,
      customerId,
      draftId: null,
      draftDigest: null,
      address,
      shippingCents: zone?.priceCents ?? 0,
      transitDays: zone?.transitDays ?? 0,
      terms: { handOverCents, hubTowns, handOverDays: home?.transitDays ?? HAND_OVER_DAYS },
      nextTimerAt: null,
      createdAt: now,
      requests: [],
      jobs: [],
      parcels: [],
      bills: [],
    },
    now,
  );
  const { order } = edit;
  edit.actor = 'customer';
  for (const choice of plan.choices) order.requests.push(newRequest(edit, plan, choice));
  for (const request of order.requests) edit.record(request, 'submitted');
  followThrough(edit);
  for (const followUp of order.requests.filter(({ parentId }) => parentId)) {
    followUp.estimatedCompletionDate = followUpDueDateOf(followUp, order, now);
  }
  return edit;
}

/** A quote is read off the very order that would be placed, so the two cannot differ. */
export const quoteOf = ({ order, now }: OrderEdit): Quote => ({
  lines: priceLinesOf(order),
  totalCents: totalCentsOf(order),
  expectedBy: expectedByOf(order, now) ?? businessDateOf(now),
});
