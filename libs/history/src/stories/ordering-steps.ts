import {
  approvePayment,
  completeRefund,
  getRequest,
  listRequestRefunds,
  payRequest,
  rejectPayment,
  submitRequest,
  type NewRequest,
} from '@sanaga/contracts';
import {
  fullName,
  toCents,
  type Answer,
  type FieldDefinition,
  type FieldType,
} from '@sanaga/domain';
import { STAGE_PREFIX } from '../tables.js';
import { addressOf } from './person.js';
import { STAND_IN_TOWN } from './places.js';
import { does, type SaleScene, type SaleStep } from './sale-scene.js';
import { after, type Hours } from './scene.js';

const REVIEW_WAIT: Hours = [0.2, 18];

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

export const order =
  (wishes: Partial<NewRequest> = {}): SaleStep =>
  async (scene) => {
    const { type, express } = scene.choices;
    const customer = scene.person('customer');
    const { city, country } = customer.home;
    const answers = type.requiredFields
      .filter(({ required }) => required)
      .map((field, place) => [field.name, ANSWERS[field.type](field, place, scene)] as const);
    const files = [];
    for (const { name, required } of type.supportingDocuments) {
      if (required) files.push({ category: name, fileId: await scene.upload('customer', name) });
    }
    const { phone } = customer;
    const request = await scene.as('customer', submitRequest, {
      documentTypeId: type.id,
      town: STAND_IN_TOWN,
      express,
      formData: Object.fromEntries(answers),
      files,
      shippingAddress: {
        name: fullName(customer),
        line1: addressOf(customer),
        city,
        country,
        phone,
      },
      notes: scene.dice.chance(0.3) ? scene.texts.orderNote : undefined,
      ...wishes,
    });
    scene.requestId = request.id;
  };

/** Changes the stage's own catalogue, so that the story decides whether an admin looks first. */
export const setScreening =
  (isOn: boolean): SaleStep =>
  ({ stage }) =>
    stage.database.query(
      `UPDATE ${STAGE_PREFIX}requests.document_types SET auto_approve_enabled = $1`,
      [!isOn],
    );

/** A provider decides at once. A transfer waits for an admin. */
export const sendPayment: SaleStep = after([0.05, 8], async (scene: SaleScene) => {
  const { method } = scene.choices;
  const transfer = {
    mobileProvider: scene.dice.pick(['mtn_mobile_money', 'orange_money'] as const),
    transactionReference: scene.stage.newCode(),
  };
  const payment = await scene.as('customer', payRequest, {
    id: scene.requestId,
    method,
    phoneNumber: '+237670000003',
    ...(method === 'transfer' && transfer),
  });
  scene.paymentId = payment.id;
});

export const approveTransfer = (offByFrancs = 0): SaleStep =>
  does('admin', approvePayment, REVIEW_WAIT, async (scene) => {
    const { totalCents } = await scene.as('admin', getRequest, { id: scene.requestId });
    return { id: scene.paymentId, receivedCents: totalCents + toCents(offByFrancs) };
  });

export const rejectTransfer = does('admin', rejectPayment, REVIEW_WAIT, (scene) => ({
  id: scene.paymentId,
  adminNotes: scene.texts.paymentNotFound,
}));

export const pay: SaleStep = async (scene) => {
  await sendPayment(scene);
  if (scene.choices.method === 'transfer') await approveTransfer()(scene);
};

export const haveCardDeclined: SaleStep = async (scene) => {
  scene.stage.areProvidersDeclining = true;
  await sendPayment(scene);
  scene.stage.areProvidersDeclining = false;
};

export const sendRefund = does('admin', completeRefund, [24, 72], async (scene) => {
  const { items } = await scene.as('customer', listRequestRefunds, { id: scene.requestId });
  const owed = items.find(({ status }) => status === 'pending');
  return { id: owed?.id, outgoingReference: scene.stage.newCode() };
});
