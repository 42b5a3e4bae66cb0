import assert from 'node:assert';
import {
  getRequest,
  uploadRequestFile,
  type ById,
  type Call,
  type DocumentType,
  type InputOf,
  type PaymentMethod,
} from '@sanaga/contracts';
import type { Cast, Role } from './person.js';
import { after, Scene, type Hours, type Setting, type Step } from './scene.js';

export interface Choices {
  type: DocumentType;
  method: PaymentMethod;
  express: boolean;
}

export type SaleStep = Step<SaleScene>;

/** A story about one request. */
export class SaleScene extends Scene {
  /** Set by the step that orders. */
  requestId = '';
  /** Set by the step that pays. */
  paymentId = '';
  /** Whoever holds the request. */
  agent: Role = 'agent';

  constructor(
    setting: Setting,
    cast: Cast,
    readonly choices: Choices,
  ) {
    super(setting, cast);
  }

  async upload(role: Role, name: string): Promise<string> {
    const fileName = `demo-${name.replaceAll('_', '-')}.png`;
    return (await this.as(role, uploadRequestFile, { key: fileName, fileName })).id;
  }

  async disputeId(): Promise<string> {
    const [dispute] = (await this.as('admin', getRequest, { id: this.requestId })).disputes;
    assert(dispute, 'No dispute was opened');
    return dispute.id;
  }
}

type Body<C extends Call> = Omit<InputOf<C>, 'id'> & Partial<ById>;

/** A step: after a wait, someone makes a call. It is about the request, unless the body has an id. */
export const does = <C extends Call<ById>>(
  role: Role,
  call: C,
  hours: Hours,
  bodyOf?: (scene: SaleScene) => Body<C> | Promise<Body<C>>,
): SaleStep =>
  after(hours, async (scene: SaleScene) => {
    const input = { id: scene.requestId, ...(await bodyOf?.(scene)) };
    await scene.as(role === 'agent' ? scene.agent : role, call, input);
  });
