import type { Step } from '@sanaga/contracts';

export interface Plot {
  /** How often it is drawn, against the others. */
  weight: number;
  steps: Step[];
}

const plot = (weight: number, ...parts: (Step | Step[])[]): Plot => ({
  weight,
  steps: parts.flat(),
});

const PAID: Step[] = ['pay', 'payment_arrives'];
const STARTED: Step[] = ['claim', 'start_processing'];
const CERTIFIED: Step[] = ['add_digital_copy', 'certify'];
const RECEIVED: Step[] = ['ship', 'confirm_receipt', 'rate_agent'];
const FULFILLED = [...STARTED, ...CERTIFIED, ...RECEIVED];
const DISPUTED: Step[] = [...PAID, ...STARTED, ...CERTIFIED, 'ship', 'open_dispute', 'investigate'];

/** Where a plot stops short, the request's own timers end it. */
export const PLOTS = {
  smooth: plot(60, PAID, FULFILLED),
  releasedByTimer: plot(24, PAID, STARTED, CERTIFIED, 'ship', 'mark_delivered'),
  unrated: plot(12, PAID, STARTED, CERTIFIED, 'ship', 'mark_delivered', 'confirm_receipt'),
  withNews: plot(14, PAID, STARTED, 'add_progress_note', CERTIFIED, RECEIVED),
  withQuestion: plot(
    10,
    PAID,
    STARTED,
    'ask_for_information',
    'answer_information',
    CERTIFIED,
    RECEIVED,
  ),
  scanChecked: plot(20, PAID, STARTED, CERTIFIED, 'approve_scan', RECEIVED),
  scanCorrected: plot(
    3,
    PAID,
    STARTED,
    CERTIFIED,
    'request_correction',
    CERTIFIED,
    'approve_scan',
    RECEIVED,
  ),
  screened: plot(6, PAID, 'screen', FULFILLED),
  paidAtSecondTry: plot(6, 'pay', 'payment_fails', PAID, FULFILLED),
  paidShortAtFirst: plot(2, 'pay', 'payment_falls_short', PAID, FULFILLED),
  overpaid: plot(2, 'pay', 'payment_exceeds', FULFILLED),
  handedBack: plot(3, PAID, 'claim', 'hand_back', 'claim_by_colleague', FULFILLED.slice(1)),
  foundAfterAll: plot(
    1,
    PAID,
    STARTED,
    'report_unobtainable',
    'dismiss_unobtainable',
    CERTIFIED,
    RECEIVED,
  ),
  unobtainable: plot(5, PAID, STARTED, 'report_unobtainable', 'confirm_unobtainable'),
  neverPaid: plot(8),
  neverClaimed: plot(1, PAID),
  cancelledUnpaid: plot(4, 'cancel'),
  cancelledPaid: plot(3, PAID, 'cancel'),
  cancelledClaimed: plot(4, PAID, 'claim', 'cancel'),
  disputeReleased: plot(2, DISPUTED, 'resolve_release', 'close_dispute'),
  disputeSplit: plot(2, DISPUTED, 'resolve_partial_refund', 'rate_agent'),
  disputeRefunded: plot(2, DISPUTED, 'resolve_full_refund'),
  disputeRedone: plot(2, DISPUTED, 'resolve_redo', CERTIFIED, RECEIVED),
} satisfies Record<string, Plot>;

/** A plot that the history's end interrupts, so that a queue or a dashboard is never empty. */
export interface Cliffhanger {
  plot: Plot;
  before?: Step;
  /** How long it has waited there. By default, some hours. */
  idleDays?: number;
  /** Whether the demo customer ordered it. */
  isGuests?: boolean;
}

export const CLIFFHANGERS: Cliffhanger[] = [
  { plot: PLOTS.smooth, before: 'start_processing', isGuests: true },
  { plot: PLOTS.smooth, before: 'add_digital_copy', idleDays: 23 },
  { plot: PLOTS.scanChecked, before: 'approve_scan', isGuests: true },
  { plot: PLOTS.unobtainable, before: 'confirm_unobtainable' },
  { plot: PLOTS.smooth, before: 'confirm_receipt', isGuests: true },
  { plot: PLOTS.disputeSplit, before: 'investigate' },
  { plot: PLOTS.withQuestion, before: 'answer_information', isGuests: true },
  { plot: PLOTS.disputeRedone, before: 'resolve_redo' },
  { plot: PLOTS.smooth, before: 'pay', isGuests: true },
  { plot: PLOTS.smooth, before: 'payment_arrives' },
  { plot: PLOTS.screened, before: 'screen' },
  { plot: PLOTS.smooth, before: 'claim' },
  { plot: PLOTS.neverClaimed, idleDays: 6 },
  { plot: PLOTS.cancelledPaid },
];

type Hours = readonly [min: number, max: number];

const USUAL_WAIT: Hours = [1, 30];
const REVIEW_WAIT: Hours = [0.2, 18];

const WAITS: Partial<Record<Step, Hours>> = {
  pay: [0.05, 8],
  payment_arrives: REVIEW_WAIT,
  payment_exceeds: REVIEW_WAIT,
  payment_falls_short: REVIEW_WAIT,
  payment_fails: REVIEW_WAIT,
  claim: [0.1, 20],
  start_processing: [0.2, 8],
  add_digital_copy: [40, 330],
  report_unobtainable: [48, 160],
  certify: [0.05, 2],
  mark_delivered: [72, 190],
  confirm_receipt: [72, 160],
  open_dispute: [96, 200],
  rate_agent: [0.02, 3],
};

/** How long a step comes after the one before it. */
export const waitBefore = (step: Step): Hours => WAITS[step] ?? USUAL_WAIT;
