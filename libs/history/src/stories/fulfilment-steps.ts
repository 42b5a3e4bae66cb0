import * as calls from '@sanaga/contracts';
import { shareOf } from '@sanaga/domain';
import { does, type SaleScene, type SaleStep } from './sale-scene.js';
import type { Hours } from './scene.js';
import type { Texts } from './texts/en.js';

const USUAL: Hours = [1, 30];

const saying =
  (text: Exclude<keyof Texts, 'complaints' | 'resolutions'>) =>
  ({ texts }: SaleScene) => ({ body: texts[text] });

const advance = (status: calls.NextStatus['status'], hours: Hours) =>
  does('agent', calls.advanceRequest, hours, () => ({ status }));

export const screen = does('admin', calls.screenRequest, USUAL);
export const cancel = does('customer', calls.cancelRequest, USUAL);
export const claim = does('agent', calls.claimRequest, [0.1, 20]);
export const startWork = advance('processing', [0.2, 8]);
export const greet = does('customer', calls.postMessage, USUAL, saying('greeting'));
export const reply = does('agent', calls.postMessage, [0.2, 2], saying('reply'));
export const noteProgress = does('agent', calls.addProgressNote, USUAL, saying('progress'));
export const ask = does('agent', calls.askForInformation, USUAL, saying('question'));
export const answer = does('customer', calls.answerInformation, USUAL, saying('answer'));
export const confirmUnobtainable = does('admin', calls.confirmUnobtainable, USUAL);
export const dismissUnobtainable = does('admin', calls.dismissUnobtainable, USUAL);
export const certify = advance('certified', [0.05, 2]);
export const approveScan = does('customer', calls.approveScan, USUAL);
export const correctScan = does('customer', calls.requestCorrection, USUAL, saying('correction'));
export const markDelivered = advance('delivered', [72, 190]);
export const confirmReceipt = does('customer', calls.confirmReceipt, [72, 160]);

export const handBack: SaleStep = async (scene) => {
  await does('agent', calls.handBackRequest, USUAL, ({ texts }) => ({ reason: texts.handBack }))(
    scene,
  );
  scene.agent = 'secondAgent';
};

export const missDueDate: SaleStep = (scene) => {
  const hours = 24 * (scene.choices.type.processingDays + 2);
  return scene.wait([hours, hours]);
};

export const reportUnobtainable = does(
  'agent',
  calls.reportUnobtainable,
  [48, 160],
  async (scene) => ({
    body: scene.texts.unobtainable,
    fileIds: [await scene.upload(scene.agent, 'attestation')],
  }),
);

export const scan: SaleStep = (scene) =>
  does('agent', calls.addDigitalCopy, scene.choices.express ? [14, 60] : [40, 200], async () => ({
    fileId: await scene.upload(scene.agent, 'scan'),
  }))(scene);

export const ship = does('agent', calls.shipRequest, USUAL, async (scene) => ({
  courierService: scene.dice.favourFirst((await scene.as('admin', calls.listCouriers, null)).items)
    .code,
  trackingNumber: scene.stage.newCode(),
}));

export const rate = does('customer', calls.rateAgent, [0.02, 2], ({ dice, texts }) => {
  const stars = dice.pick([5, 4, 3, 2, 1], (each) => each ** 4);
  return stars > 3 && dice.chance(0.5) ? { stars, comment: texts.praise } : { stars };
});

export const dispute = (disputeType: keyof Texts['complaints']) =>
  does('customer', calls.openDispute, [96, 200], ({ texts }) => ({
    disputeType,
    description: texts.complaints[disputeType],
  }));

export const triage = (status: calls.DisputeTriage['status']) =>
  does('admin', calls.triageDispute, USUAL, async (scene) => ({
    id: await scene.disputeId(),
    status,
    priority: scene.dice.pick(calls.DISPUTE_PRIORITIES),
  }));

export const resolve = (outcome: calls.DisputeOutcome) =>
  does('admin', calls.resolveDispute, USUAL, async (scene) => ({
    id: await scene.disputeId(),
    outcome,
    refundCents: shareOf(scene.choices.type.priceCents, 40),
    resolutionNotes: scene.texts.resolutions[outcome],
  }));
