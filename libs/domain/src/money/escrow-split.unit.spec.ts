import fc from 'fast-check';
import { agentPayoutCents, splitEscrow } from './escrow-split.js';

const shares = { commissionPercent: 15, platformPercent: 15 };

test('25,000 XAF with 10,000 of shipping owes the agent 31,250', () => {
  const split = splitEscrow(3_500_000, 1_000_000, shares);

  expect(split).toEqual({
    shippingCents: 1_000_000,
    commissionCents: 375_000,
    platformCents: 375_000,
    allowanceCents: 1_750_000,
  });
  expect(agentPayoutCents(split)).toBe(3_125_000);
});

test('shares round down and the allowance takes the remainder', () => {
  expect(splitEscrow(1_900, 0, shares)).toMatchObject({
    commissionCents: 200,
    platformCents: 200,
    allowanceCents: 1_500,
  });
});

test('a split is whole francs that add up to what was released', () => {
  const cents = fc.nat(10_000_000).map((francs) => francs * 100);
  const percent = fc.nat(50);
  fc.assert(
    fc.property(cents, cents, percent, percent, (released, shipping, commission, platform) => {
      const split = splitEscrow(released, shipping, {
        commissionPercent: commission,
        platformPercent: platform,
      });
      expect(agentPayoutCents(split) + split.platformCents).toBe(released);
      expect(Object.values(split).filter((part) => part < 0 || part % 100 !== 0)).toEqual([]);
    }),
    { seed: 237 },
  );
});
