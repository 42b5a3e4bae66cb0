export { fewestUsers, type HistorySize } from './copies/plan.js';
export { Dice } from './dice.js';
export { writeHistory, type Target } from './write-history.js';
