import {
  placeOrder,
  type DocumentType,
  type NewOrder,
  type ShippingAddress,
} from '@sanaga/contracts';
import {
  fullName,
  holderFieldOf,
  type Answer,
  type FieldDefinition,
  type FieldType,
} from '@sanaga/domain';
import { STAGE_PREFIX } from '../tables.js';
import { addressOf, type Person } from './person.js';
import { STAND_IN_TOWN } from './places.js';
import type { SaleScene, SaleStep } from './sale-scene.js';

export interface Wishes extends Pick<NewOrder, 'checkScan'> {
  /** One document comes from each. */
  towns?: string[];
  isScanAlone?: boolean;
  hasExtras?: boolean;
  hasFollowUp?: boolean;
  /** The holder's family name is left out, for the story to correct. */
  isMisnamed?: boolean;
}

/** An order's first document is the customer's own, and the others are these relatives'. */
const RELATIVES = ['Marie', 'Samuel', 'Rose'];

/** `place` is the question's place in the form. Later dates come later, as `notBefore` needs. */
type Answering = (field: FieldDefinition, place: number, scene: SaleScene) => Answer;

const ANSWERS: Record<FieldType, Answering> = {
  text: ({ name }, _place, scene) =>
    name.includes('name') ? fullName(scene.person('customer')) : STAND_IN_TOWN,
  textarea: () => 'Demo',
  email: () => 'demo@sanaga.test',
  tel: () => '+237670000001',
  number: (_field, _place, { dice }) => dice.between(1995, 2022),
  date: (_field, place, { dice }) =>
    `${1980 + place}-0${dice.between(1, 9)}-${dice.between(10, 28)}`,
  select: ({ options = [] }, _place, { dice }) => dice.favourFirst(options).value,
  checkbox: () => true,
};

export function shippingAddressOf(person: Person): ShippingAddress {
  const { city, country, postal } = person.home;
  const { phone } = person;
  return { name: fullName(person), line1: addressOf(person), city, ...postal, country, phone };
}

async function fillIn(type: DocumentType, holderName: string, scene: SaleScene) {
  const holderField = holderFieldOf(type.requiredFields);
  const answers = type.requiredFields
    .filter(({ required }) => required)
    .map((field, place) => {
      const answer = field === holderField ? holderName : ANSWERS[field.type](field, place, scene);
      return [field.name, answer] as const;
    });
  const files = [];
  for (const { name, required } of type.supportingDocuments) {
    if (required) files.push({ category: name, fileId: await scene.upload('customer', name) });
  }
  return { documentTypeId: type.id, formData: Object.fromEntries(answers), files };
}

export const order =
  ({ towns = [STAND_IN_TOWN], checkScan, ...wishes }: Wishes = {}): SaleStep =>
  async (scene) => {
    const { type, followUp, express } = scene.choices;
    const customer = scene.person('customer');
    const documents = [];
    for (const [place, town] of towns.entries()) {
      const firstName = RELATIVES[place - 1] ?? customer.firstName;
      const name = wishes.isMisnamed ? firstName : fullName({ ...customer, firstName });
      documents.push({
        ...(await fillIn(type, name, scene)),
        town,
        express,
        extras: wishes.hasExtras ? type.extras.map(({ code }) => ({ code })) : [],
        followUps: wishes.hasFollowUp && followUp ? [await fillIn(followUp, name, scene)] : [],
        notes: scene.dice.chance(0.3) ? scene.texts.orderNote : undefined,
      });
    }
    const { id, requests } = await scene.as('customer', placeOrder, {
      documents,
      delivery: wishes.isScanAlone
        ? { method: 'digital' }
        : { method: 'courier', address: shippingAddressOf(customer) },
      checkScan,
    });
    scene.orderId = id;
    scene.requestIds = requests.map((request) => request.id);
  };

/** Changes the stage's own catalogue, so that the story decides whether an admin looks first. */
export const setScreening =
  (isOn: boolean): SaleStep =>
  ({ stage }) =>
    stage.database.query(
      `UPDATE ${STAGE_PREFIX}requests.document_types SET auto_approve_enabled = $1`,
      [!isOn],
    );
