// Changes after ordering.
import assert from 'node:assert';
import * as calls from '@sanaga/contracts';
import { fullName, holderFieldOf, toCents } from '@sanaga/domain';
import { USUAL } from './fulfilment-steps.js';
import { shippingAddressOf } from './ordering-steps.js';
import { aboutSupplement } from './payment-steps.js';
import { OTHER_TOWN } from './places.js';
import { aboutOrder, does } from './sale-scene.js';

export const addExpress = does('customer', calls.addExpress, USUAL);
export const confirmTown = does('customer', calls.confirmTown, USUAL);
export const approveFee = does('admin', calls.approveSupplement, USUAL, aboutSupplement);

export const addPaper = does('customer', calls.changeAddress, USUAL, (scene) => ({
  ...aboutOrder(scene),
  ...shippingAddressOf(scene.person('customer')),
}));

export const correctName = does('customer', calls.editRequest, USUAL, (scene) => {
  const field = holderFieldOf(scene.choices.type.requiredFields);
  assert(field, 'The form asks for no name');
  return { formData: { [field.name]: fullName(scene.person('customer')) } };
});

export const reportOtherTown = does('agent', calls.reportOtherTown, USUAL, ({ texts }) => ({
  town: OTHER_TOWN,
  body: texts.otherTown,
}));

export const proposeFee = does('agent', calls.proposeOfficialFee, USUAL, async (scene) => ({
  amountCents: toCents(2_500),
  body: scene.texts.officialFee,
  fileIds: [await scene.upload(scene.agent, 'fee_notice')],
}));
