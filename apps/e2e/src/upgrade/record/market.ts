// Demo data: these people, addresses and papers are made up.
import { buffer } from 'node:stream/consumers';
import type { ById, NewRequest, RequestDetails, StoredFile } from '@sanaga/contracts';
import {
  becomes,
  fileForm,
  newAdmin,
  newAgent,
  newApplicant,
  newCustomer,
  reportPayment,
  type TestUser,
} from '@sanaga/testing';
import PDFDocument from 'pdfkit';
import type { Person, Sale } from '../fixture.js';

const ADDRESSES = {
  awa: {
    name: 'Awa Demo',
    line1: '12 rue de la Démo',
    line2: 'Bâtiment B',
    city: 'Lyon',
    postalCode: '69003',
    country: 'FR',
    phone: '+33639980000',
  },
  bruno: {
    name: 'Bruno Demo',
    line1: '100 Demo Street',
    city: 'Silver Spring, MD',
    postalCode: '20910',
    country: 'US',
    phone: '+13015550100',
  },
};

const STAGES = ['agent_assigned', 'processing', 'certified', 'shipped', 'delivered'] as const;
export type Stage = (typeof STAGES)[number];

export interface OpenSale extends ById {
  customer: TestUser;
  agent: TestUser;
  path: string;
  agentPath: string;
  adminPath: string;
}

/** Two customers and two agents, whose sales alternate between two shipping zones and towns. */
export class Market {
  readonly sales: Record<string, Sale> = {};
  private paperCount = 0;

  private constructor(
    readonly people: Record<Person, TestUser>,
    private readonly documentTypeId: string,
  ) {}

  static async open(): Promise<Market> {
    const terms = { creditFrancs: 20_000, capacity: 40 };
    const people = {
      admin: await newAdmin(),
      awa: await newCustomer({ firstName: 'Awa', lastName: 'Demo' }),
      bruno: await newCustomer({ firstName: 'Bruno', lastName: 'Demo', countryOfResidence: 'US' }),
      carine: await newAgent({ ...terms, coverageAreas: ['Douala'] }),
      didier: await newAgent({ ...terms, coverageAreas: ['Bafoussam'] }),
      applicant: await newApplicant(),
    };
    const types = await people.awa.list<ById & { name: string }>('/document-types');
    return new Market(people, types.find(({ name }) => name === 'Birth Certificate')?.id ?? '');
  }

  get emails(): Record<Person, string> {
    const entries = Object.entries(this.people).map(([person, { email }]) => [person, email]);
    return Object.fromEntries(entries) as Record<Person, string>;
  }

  /** Each paper is small and unlike the others, so that a checksum tells two of them apart. */
  async upload(user: TestUser): Promise<string> {
    const paper = new PDFDocument().text(`Demo paper ${++this.paperCount}`);
    paper.end();
    const form = fileForm(`demo-${this.paperCount}.pdf`, await buffer(paper));
    return (await user.post<StoredFile>('/request-files', form)).id;
  }

  async orderOf(customer: 'awa' | 'bruno'): Promise<NewRequest> {
    const town = customer === 'awa' ? 'Douala' : 'Bafoussam';
    return {
      documentTypeId: this.documentTypeId,
      town,
      formData: {
        relationship: 'self',
        full_name: ADDRESSES[customer].name,
        date_of_birth: '1990-03-01',
        place_of_birth: town,
        mother_name: 'Ŋgɔ Bɛlɛ',
      },
      files: [{ category: 'id_document', fileId: await this.upload(this.people[customer]) }],
      shippingAddress: ADDRESSES[customer],
    };
  }

  async unpaid(state: string, changes: Partial<NewRequest> = {}): Promise<OpenSale> {
    const isEven = Object.keys(this.sales).length % 2 === 0;
    const [customer, agent] = isEven
      ? (['awa', 'carine'] as const)
      : (['bruno', 'didier'] as const);
    const order = { ...(await this.orderOf(customer)), notes: `Demo: ${state}`, ...changes };
    const { id } = await this.people[customer].post<RequestDetails>('/requests', order);
    this.sales[state] = { id, customer, agent };
    return {
      id,
      customer: this.people[customer],
      agent: this.people[agent],
      path: `/requests/${id}`,
      agentPath: `/agent/requests/${id}`,
      adminPath: `/admin/requests/${id}`,
    };
  }

  async payByTransfer(sale: OpenSale, receivedCents?: number): Promise<void> {
    const payment = await reportPayment(sale.customer, sale);
    await this.people.admin.post(`/admin/payments/${payment.id}/approve`, { receivedCents });
  }

  async paid(state: string, changes?: Partial<NewRequest>): Promise<OpenSale> {
    const sale = await this.unpaid(state, changes);
    await this.payByTransfer(sale);
    await becomes(sale.customer, sale.path, { paymentStatus: 'held' });
    return sale;
  }

  async at(stage: Stage, state: string, changes?: Partial<NewRequest>): Promise<OpenSale> {
    const sale = await this.paid(state, changes);
    await this.workUntil(stage, sale);
    return sale;
  }

  async workUntil(stage: Stage, sale: OpenSale): Promise<void> {
    for (const next of STAGES.slice(0, STAGES.indexOf(stage) + 1)) await this.takeStep(next, sale);
  }

  async takeStep(status: Stage, { agent, agentPath }: OpenSale): Promise<unknown> {
    if (status === 'agent_assigned') return agent.post(`${agentPath}/claim`);
    if (status === 'shipped') {
      const trackingNumber = String(3_318_810_000 + this.paperCount);
      return agent.post(`${agentPath}/shipping`, { courierService: 'dhl', trackingNumber });
    }
    if (status === 'certified') {
      await agent.post(`${agentPath}/digital-copies`, { fileId: await this.upload(agent) });
    }
    return agent.post(`${agentPath}/status`, { status });
  }

  async dispute({ customer, path }: OpenSale): Promise<ById> {
    const fileIds = [await this.upload(customer)];
    const description = 'Demo: the paper is not what I ordered.';
    return customer.post(`${path}/disputes`, { disputeType: 'other', description, fileIds });
  }
}
