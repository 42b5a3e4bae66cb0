import { randomUUID } from 'node:crypto';
import { chargeClaimFee, claimVoided } from '@sanaga/contracts';
import { toCents } from '@sanaga/domain';
import {
  callInternal,
  creditFrancsOf,
  deliverEvent,
  newAgent,
  sql,
  type TestUser,
} from '@sanaga/testing';

type Claim = Record<'claimId' | 'requestId' | 'agentId', string>;

let agent: TestUser;
const madeUpClaims: Claim[] = [];

function newClaim() {
  const claim = { claimId: randomUUID(), requestId: randomUUID(), agentId: agent.id };
  madeUpClaims.push(claim);
  return claim;
}

const chargeJob = (claims: Claim[], francs = 300, floorFrancs = 0) =>
  callInternal(chargeClaimFee, {
    agentId: agent.id,
    fees: claims.map(({ claimId, requestId }) => ({
      claimId,
      requestId,
      feeCents: toCents(francs),
    })),
    floorCents: toCents(floorFrancs),
  }).then(
    () => 'charged',
    (refusal) => refusal.code,
  );
const charge = (claim: Claim, francs?: number) => chargeJob([claim], francs);
const voidClaim = (claim: Claim) => deliverEvent('credits', claimVoided, claim.claimId, claim);

beforeEach(async () => {
  agent = await newAgent({ creditFrancs: 900 });
});

// Leaves no fee in the shared books that `requests` knows nothing of.
afterAll(() => Promise.all(madeUpClaims.map(voidClaim)));

describe('a claim fee', () => {
  it('is charged once, however often it is asked for', async () => {
    const claim = newClaim();

    const outcomes = await Promise.all(Array.from({ length: 5 }, () => charge(claim)));

    expect(outcomes).toEqual(Array(5).fill('charged'));
    expect(await creditFrancsOf(agent)).toBe(600);
  });

  it('never takes credit below zero', async () => {
    const outcomes = await Promise.all(Array.from({ length: 5 }, () => charge(newClaim())));

    expect(outcomes.filter((outcome) => outcome === 'charged')).toHaveLength(3);
    expect(outcomes.filter((outcome) => outcome === 'insufficient_credit')).toHaveLength(2);
    expect(await creditFrancsOf(agent)).toBe(0);
  });

  it('can be zero, even for an agent without credit', async () => {
    agent = await newAgent({ creditFrancs: 0 });
    const claim = newClaim();

    expect(await charge(claim, 0)).toBe('charged');
    await voidClaim(claim);

    expect(await creditFrancsOf(agent)).toBe(0);
  });

  it('is returned once, by a reversal, when the claim is voided afterwards', async () => {
    const claim = newClaim();
    await charge(claim);

    await Promise.all([voidClaim(claim), voidClaim(claim)]);

    expect(await creditFrancsOf(agent)).toBe(900);
    expect(await charge(claim)).toBe('claim_voided');
    const [fee, ...later] = await sql(
      'credits',
      'SELECT * FROM ledger_transfers WHERE request_id = $1 ORDER BY kind',
      [claim.requestId],
    );
    expect(later).toMatchObject([{ kind: 'claim_fee_return', reverses_id: fee.id }]);
  });

  it('is refused when the claim was voided first', async () => {
    const claim = newClaim();
    await voidClaim(claim);

    expect(await charge(claim)).toBe('claim_voided');
    expect(await creditFrancsOf(agent)).toBe(900);
  });

  it('costs nothing when its charge and its void race', async () => {
    const claims = Array.from({ length: 10 }, newClaim);

    const outcomes = await Promise.all(
      claims.map(async (claim) => (await Promise.all([charge(claim, 50), voidClaim(claim)]))[0]),
    );

    expect(['charged', 'claim_voided']).toEqual(expect.arrayContaining(outcomes));
    expect(await creditFrancsOf(agent)).toBe(900);
  });
});

describe('the fees of a job', () => {
  const newClaims = (length: number) => Array.from({ length }, newClaim);

  it('are charged once, in whatever order they are listed', async () => {
    const claims = newClaims(3);

    const outcomes = await Promise.all([chargeJob(claims), chargeJob(claims.toReversed())]);

    expect(outcomes).toEqual(['charged', 'charged']);
    expect(await creditFrancsOf(agent)).toBe(0);
  });

  it('cost nothing if the credit covers only some, or if one was voided', async () => {
    const [voided, other] = newClaims(2);
    await voidClaim(voided);

    expect(await chargeJob(newClaims(4))).toBe('insufficient_credit');
    expect(await chargeJob([other, voided])).toBe('claim_voided');
    expect(await creditFrancsOf(agent)).toBe(900);
  });

  it('need the floor before the first of them, and not after', async () => {
    expect(await chargeJob(newClaims(2), 300, 901)).toBe('insufficient_credit');
    expect(await chargeJob(newClaims(2), 300, 900)).toBe('charged');
    expect(await creditFrancsOf(agent)).toBe(300);
  });
});
