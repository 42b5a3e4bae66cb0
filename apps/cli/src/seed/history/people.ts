import type { PastApplicant, PastPerson } from '@sanaga/contracts';
import { DAY_MS, foldText, HOUR_MS } from '@sanaga/domain';
import { Dice } from '@sanaga/history';
import { AT_HOME, FAMILY_NAMES, GIVEN_NAMES, HOMES } from './names-and-places.js';
import {
  customerCount,
  firstMadeUpOffice,
  hopefulCount,
  instantAt,
  officeCount,
  startOf,
  type Plan,
} from './plan.js';

const HOPEFUL_OUTCOMES = ['pending', 'rejected', 'pending', 'deactivated'] as const;

/** Everything about a person follows from their label, so nobody has to be remembered. */
function personOf({ seed }: Plan, label: string, joinedAtMs: number, homes = HOMES): PastPerson {
  const dice = new Dice(`${seed} ${label}`);
  const [firstName, lastName] = [dice.pick(GIVEN_NAMES), dice.pick(FAMILY_NAMES)];
  const { country, language, cities, phoneStart } = dice.favourFirst(homes);
  return {
    id: dice.uuid(),
    email: foldText(`${firstName}.${lastName}.${label}@${seed}.sanaga.test`),
    firstName,
    lastName,
    phone: `${phoneStart}${country === 'CM' ? dice.digits(4) : `01${dice.digits(2)}`}`,
    address: `${dice.between(1, 120)} ${language === 'fr' ? 'rue de la Démo' : 'Demo Street'}`,
    city: dice.favourFirst(cities),
    country,
    language,
    standing: 'verified',
    joinedAtMs,
  };
}

function customerAt(plan: Plan, index: number): PastPerson {
  const jitter = index === 0 ? 0 : new Dice(`${plan.seed} joining ${index}`).fraction();
  // The square root makes sign-ups grow over time.
  const joinedAtMs = instantAt(plan, Math.sqrt((index + jitter) / customerCount(plan)));
  const customer = personOf(plan, `c${index}`, joinedAtMs);
  if (index % 20 === 7) return { ...customer, standing: 'unverified' };
  return index % 200 === 13 ? { ...customer, standing: 'suspended' } : customer;
}

/** Someone who had joined by then and may order: more often a newcomer than not. */
export function customerWhoOrders(plan: Plan, atMs: number, dice: Dice): PastPerson {
  const elapsed = (atMs - startOf(plan)) / (plan.days * DAY_MS);
  const joined = Math.floor(elapsed ** 2 * customerCount(plan));
  const index = Math.floor(dice.fraction() ** 0.25 * joined);
  const customer = customerAt(plan, index);
  return customer.standing === 'verified' ? customer : customerAt(plan, index - 1);
}

function applicantOf(plan: Plan, label: string, joinedAtMs: number, city: string): PastApplicant {
  return {
    ...personOf(plan, label, joinedAtMs, [AT_HOME]),
    city,
    coverageAreas: [city],
    appliedAtMs: joinedAtMs + HOUR_MS,
    outcome: 'approved',
  };
}

/** Offices open one after the other during the first half of the history. */
export function officeOf(plan: Plan, office: number) {
  const joinedAtMs = instantAt(plan, Math.max(0, office - 1) / officeCount(plan) / 2);
  const city = AT_HOME.cities[office % AT_HOME.cities.length] ?? '';
  const agentAt = (desk: number) => applicantOf(plan, `a${2 * office + desk}`, joinedAtMs, city);
  return { city, opensAtMs: joinedAtMs + DAY_MS, agents: [agentAt(0), agentAt(1)] as const };
}

function hopefulAt(plan: Plan, index: number): PastApplicant {
  const dice = new Dice(`${plan.seed} hoping ${index}`);
  const outcome = HOPEFUL_OUTCOMES[index % HOPEFUL_OUTCOMES.length] ?? 'pending';
  const ageHours = outcome === 'pending' ? dice.between(3, 120) : dice.between(48, plan.days * 24);
  const joinedAtMs = plan.untilMs - ageHours * HOUR_MS;
  return { ...applicantOf(plan, `h${index}`, joinedAtMs, dice.pick(AT_HOME.cities)), outcome };
}

export function* everyone(plan: Plan): Generator<PastPerson | PastApplicant> {
  for (let office = firstMadeUpOffice(plan); office < officeCount(plan); office++) {
    yield* officeOf(plan, office).agents;
  }
  for (let index = 0; index < hopefulCount(plan); index++) yield hopefulAt(plan, index);
  for (let index = 0; index < customerCount(plan); index++) yield customerAt(plan, index);
}
