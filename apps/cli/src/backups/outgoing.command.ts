import type { Bus } from '@sanaga/messaging';
import type { Command } from 'commander';

export function addOutgoingCommand(
  program: Command,
  asOperator: (work: (bus: Bus) => Promise<void>) => Promise<void>,
): void {
  const outgoing = program
    .command('outgoing')
    .description('review and release the refunds and payouts that wait after a restore');

  outgoing
    .command('review')
    .description('book and list what the providers sent since the backup, and list what is owed')
    .action(async () => asOperator((await import('./outgoing.js')).review));

  outgoing
    .command('paid')
    .description('book a refund or payout that was paid by hand after the backup')
    .argument('<id>', 'as the review lists it')
    .argument('<reference>', "from the provider's statement")
    .action(async (id: string, reference: string) => {
      const { recordPaid } = await import('./outgoing.js');
      await asOperator((bus) => recordPaid(bus, id, reference));
    });

  outgoing
    .command('release')
    .description('let money leave again, after a review')
    .action(async () => asOperator((await import('./outgoing.js')).release));
}
