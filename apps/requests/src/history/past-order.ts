import type { Story } from '@sanaga/contracts';
import {
  fullName,
  zoneFor,
  type Answer,
  type FieldDefinition,
  type FieldType,
} from '@sanaga/domain';
import type { Dice } from '@sanaga/history';
import { SetupError } from '@sanaga/service-kit';
import type { DemoFile } from '@sanaga/storage';
import type { CourierRecord } from '../catalogue/courier.entity.js';
import type { DocumentTypeRecord } from '../catalogue/document-type.entity.js';
import type { Terms } from '../catalogue/settings.entity.js';
import type { ShippingZoneRecord } from '../catalogue/shipping-zone.entity.js';
import type { DocumentRequest } from '../lifecycle/document-request.entity.js';
import { newRequest } from '../submission/new-request.js';

/** What every story of a chapter is played with. */
export interface Stage {
  types: DocumentTypeRecord[];
  zones: ShippingZoneRecord[];
  couriers: CourierRecord[];
  terms: Terms;
  demoFile: DemoFile;
  adminId: string;
}

type Answering = (field: FieldDefinition, story: Story, dice: Dice) => Answer;

const ANSWERS: Record<FieldType, Answering> = {
  text: ({ name }, { customer, town }) => (name.includes('name') ? fullName(customer) : town),
  textarea: () => 'Demo data.',
  email: () => 'demo@sanaga.test',
  tel: () => '+237670000001',
  number: (_field, _story, dice) => dice.between(1995, 2022),
  date: (_field, _story, dice) =>
    `${dice.between(1960, 2015)}-0${dice.between(1, 9)}-${dice.between(10, 28)}`,
  select: ({ options = [] }, _story, dice) => dice.favourFirst(options).value,
  checkbox: () => true,
};

/** The request as its customer submitted it, for a type and at a price of today's catalogue. */
export function pastOrder(story: Story, stage: Stage, type: DocumentTypeRecord, dice: Dice) {
  const { id, customer, town, express, checkScan } = story;
  const { address: line1, city, country, phone } = customer;
  const zone = zoneFor(stage.zones, country);
  if (!zone) throw new SetupError(`No shipping zone covers ${country}`);
  const fields = type.form.requiredFields.filter(({ required }) => required);
  const filledIn = {
    formData: Object.fromEntries(
      fields.map((field) => [field.name, ANSWERS[field.type](field, story, dice)]),
    ),
    shippingAddress: { name: fullName(customer), line1, city, country, phone },
  };
  const request: DocumentRequest = newRequest({
    id,
    customerId: customer.id,
    order: { documentTypeId: type.id, town, express, checkScan, ...filledIn },
    checked: { zone, ...filledIn },
    type,
    terms: stage.terms,
    now: new Date(story.submittedAtMs),
  });
  request.terms.needsScreening = story.needsScreening;
  return request;
}
