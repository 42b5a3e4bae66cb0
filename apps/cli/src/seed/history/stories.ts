import {
  PAYMENT_METHODS,
  type PastContact,
  type PaymentMethod,
  type Purse,
  type Step,
  type Story,
} from '@sanaga/contracts';
import { DAY_MS, HOUR_MS, MINUTE_MS, toCents } from '@sanaga/domain';
import { Dice } from '@sanaga/history';
import { AT_HOME, FURTHER_TOWNS } from './names-and-places.js';
import { customerWhoOrders, officeOf } from './people.js';
import { officeCount, storyCount, type Plan } from './plan.js';
import { CLIFFHANGERS, PLOTS, waitBefore, type Cliffhanger, type Plot } from './plots.js';

const ALL_PLOTS = Object.values(PLOTS);
/** So many offices end on cliffhangers, and with money waiting for an admin. */
const OFFICES_LEFT_WAITING = 2;
/** This office starts with every plot once, so that a small history has them all. */
const OFFICE_OF_ALL_PLOTS = 1;

type Telling = Pick<Story, 'express' | 'method' | 'submittedAtMs' | 'steps'> & { plot: Plot };

/** Each step with its time after the submission. Short waits are likelier than long ones. */
function timed(steps: Step[], method: PaymentMethod, express: boolean, dice: Dice): Story['steps'] {
  let elapsedMs = 0;
  return steps.map((step) => {
    const [min, max] = waitBefore(step);
    const haste = express && step === 'add_digital_copy' ? 0.35 : 1;
    const waitMs = Math.ceil((min + dice.fraction() ** 2 * (max - min)) * haste * HOUR_MS);
    elapsedMs += method !== 'transfer' && step.startsWith('payment_') ? MINUTE_MS : waitMs;
    return [step, elapsedMs];
  });
}

const startingAt = (submittedAtMs: number, steps: Story['steps']): Story['steps'] =>
  steps.map(([step, elapsedMs]) => [step, submittedAtMs + elapsedMs]);

function tell(plot: Plot, submittedAtMs: number, { untilMs }: Plan, dice: Dice): Telling {
  const express = dice.chance(0.25);
  const hasWrongAmount = plot === PLOTS.overpaid || plot === PLOTS.paidShortAtFirst;
  const method = hasWrongAmount ? 'transfer' : dice.pick(PAYMENT_METHODS);
  const steps = startingAt(submittedAtMs, timed(plot.steps, method, express, dice)).filter(
    ([, atMs]) => atMs <= untilMs,
  );
  // No provider knows of a generated payment, so none is left open there.
  if (method !== 'transfer' && steps.at(-1)?.[0] === 'pay') steps.pop();
  return { plot, express, method, submittedAtMs, steps };
}

function tellCliffhanger({ plot, before, idleDays }: Cliffhanger, plan: Plan, dice: Dice): Telling {
  const done = before ? plot.steps.slice(0, plot.steps.indexOf(before)) : plot.steps;
  const steps = timed(done, 'transfer', false, dice);
  const idleMs = (idleDays ?? 0) * DAY_MS + dice.between(30, 900) * MINUTE_MS;
  const submittedAtMs = plan.untilMs - idleMs - (steps.at(-1)?.[1] ?? 0);
  const way = { express: false, method: 'transfer' } as const;
  return { ...way, plot, submittedAtMs, steps: startingAt(submittedAtMs, steps) };
}

function contactOf({ id, firstName, lastName, phone, address, city, country }: PastContact) {
  return { id, firstName, lastName, phone, address, city, country };
}

function townNear(city: string, dice: Dice): string {
  if (dice.chance(0.3)) return dice.favourFirst(FURTHER_TOWNS);
  return city === AT_HOME.cities[1] ? 'Yaoundé' : city;
}

/** The whole working life of one office's two agents. */
function chapterOf(plan: Plan, office: number): { stories: Story[]; purses: Purse[] } {
  const { city, opensAtMs, agents } = officeOf(plan, office);
  const guests = office === 0 ? plan.guests : undefined;
  const [firstId, secondId] = guests?.agentIds ?? [agents[0].id, agents[1].id];
  const endsWaiting = office < OFFICES_LEFT_WAITING;
  const cliffhangers = endsWaiting ? CLIFFHANGERS : [];
  const ordinaryCount = storyCount(plan, office) - cliffhangers.length;

  const stories = Array.from({ length: storyCount(plan, office) }, (_, index): Story => {
    const dice = new Dice(`${plan.seed} story ${office} ${index}`, agents[0].id);
    const cliffhanger = cliffhangers[index - ordinaryCount];
    const fixedPlot = office === OFFICE_OF_ALL_PLOTS ? ALL_PLOTS[index] : undefined;
    const share = (index + dice.fraction()) / ordinaryCount;
    const atMs = opensAtMs + Math.floor(share * (plan.untilMs - opensAtMs));
    const { plot, ...telling } = cliffhanger
      ? tellCliffhanger(cliffhanger, plan, dice)
      : tell(fixedPlot ?? dice.pick(ALL_PLOTS, ({ weight }) => weight), atMs, plan, dice);
    const guest = (cliffhanger ? cliffhanger.isGuests : index % 7 === 0) ? guests : undefined;
    const [agentId, colleagueId] = index % 2 === 0 ? [firstId, secondId] : [secondId, firstId];
    return {
      id: dice.uuid(),
      ...telling,
      customer: contactOf(guest?.customer ?? customerWhoOrders(plan, telling.submittedAtMs, dice)),
      agentId,
      colleagueId,
      town: townNear(city, dice),
      checkScan: plot.steps.includes('approve_scan'),
      needsScreening: plot.steps.includes('screen'),
    };
  });

  const dice = new Dice(`${plan.seed} purses ${office}`);
  const purses = agents.map(({ phone }, desk): Purse => {
    // One agent in ten buys a fee's worth at a time, and so is always low on credit.
    const isThrifty = (2 * office + desk) % 10 === 3;
    const topUpCents = toCents(isThrifty ? 300 : dice.pick([2_000, 3_000, 5_000]));
    return { agentId: desk === 0 ? firstId : secondId, phone, topUpCents, endsWaiting };
  });
  return { stories, purses };
}

export function* chaptersOf(plan: Plan) {
  for (let office = 0; office < officeCount(plan); office++) yield chapterOf(plan, office);
}
