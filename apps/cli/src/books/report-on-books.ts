import { checkBooks } from '@sanaga/contracts';
import type { Bus } from '@sanaga/messaging';
import { EXIT, Failure } from '../failure.js';

export async function reportOnBooks(bus: Bus): Promise<void> {
  const { balanced, problems } = await bus.call(checkBooks, null);
  for (const { code, subject, detail } of problems) console.log(`${code}\t${subject}\t${detail}`);
  if (!balanced) throw new Failure('The books do not balance.', EXIT.unbalanced);
  console.log('The books balance.');
}
