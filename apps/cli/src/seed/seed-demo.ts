import {
  approveDeposit,
  enrolAgent,
  installDepositNumbers,
  installSampleSiteContent,
  installStarterCatalogue,
  listDeposits,
  provisionAccount,
  submitDeposit,
  type Actor,
} from '@sanaga/contracts';
import { toCents } from '@sanaga/domain';
import { Bus } from '@sanaga/messaging';
import {
  callContexts,
  isProduction,
  loadConfig,
  newContext,
  ServiceConfig,
  SetupError,
} from '@sanaga/service-kit';
import * as demo from './demo-data.js';

function actAs<Result>(actor: Pick<Actor, 'userId'> & Partial<Actor>, work: () => Result): Result {
  const standing = {
    isAdmin: false,
    emailVerified: true,
    profileComplete: true,
    legalAccepted: true,
  };
  const context = newContext();
  context.actor = { signInId: context.requestId, countryOfResidence: null, ...standing, ...actor };
  return callContexts.run(context, work);
}

/** Demo credit is a real deposit that the demo admin approves, so the books balance. */
async function giveCredit(bus: Bus, agentId: string, adminId: string): Promise<void> {
  const transactionReference = `DEMO-${agentId.slice(-8)}`;
  const deposit = await actAs({ userId: agentId, isActiveAgent: true }, async () => {
    const { items } = await bus.call(listDeposits, { limit: 1 });
    return (
      items[0] ??
      bus.call(submitDeposit, {
        amountCents: toCents(demo.DEMO_CREDIT_FRANCS),
        mobileProvider: 'mtn_mobile_money',
        phoneNumber: '+237671234567',
        transactionReference,
      })
    );
  });
  if (deposit.transactionReference !== transactionReference || deposit.status !== 'pending') return;
  await actAs({ userId: adminId, isAdmin: true }, () =>
    bus.call(approveDeposit, { id: deposit.id }),
  );
}

export async function seedDemo(): Promise<void> {
  if (isProduction()) throw new SetupError('Demo data is refused in production mode');
  const bus = await Bus.connect('cli', loadConfig(ServiceConfig).NATS_URL);
  try {
    await bus.call(installStarterCatalogue, null);
    await bus.call(installSampleSiteContent, null);
    await bus.call(installDepositNumbers, { numbers: demo.DEMO_DEPOSIT_NUMBERS });
    await bus.call(provisionAccount, demo.DEMO_CUSTOMER);
    const admin = await bus.call(provisionAccount, demo.DEMO_ADMIN);
    for (const { account, coverageAreas } of demo.DEMO_AGENTS) {
      const { userId } = await bus.call(provisionAccount, account);
      await bus.call(enrolAgent, {
        userId,
        coverageAreas,
        maxActiveRequests: demo.DEMO_AGENT_CAPACITY,
      });
      await giveCredit(bus, userId, admin.userId);
    }
  } finally {
    await bus.close();
  }
}
