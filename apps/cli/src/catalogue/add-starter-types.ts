import { addMissingStarterTypes } from '@sanaga/contracts';
import type { Bus } from '@sanaga/messaging';

export async function addStarterTypes(bus: Bus): Promise<void> {
  const { added } = await bus.call(addMissingStarterTypes, null);
  for (const name of added) console.log(`Added, retired: ${name}`);
  console.log(
    added.length > 0
      ? 'Their prices and delays are examples. Check and activate them in Settings, Document types.'
      : 'The catalogue has every starter type, so nothing was changed.',
  );
}
