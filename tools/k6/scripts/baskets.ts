/** What a sale's customer buys. */
export interface Basket {
  name: string;
  /** How many certificates come from each town. */
  certificates: number[];
  isLegalised?: boolean;
  isScanAlone?: boolean;
}

const ONE: Basket = { name: 'one certificate', certificates: [1] };
const SCAN: Basket = { name: 'a scan alone', certificates: [1], isScanAlone: true };
const FAMILY: Basket = { name: 'a family’s certificates', certificates: [3] };
const FILE: Basket = { name: 'a legalised file', certificates: [1, 1], isLegalised: true };

/** Sales take these in turn. The rarer come first, so that the smoke profile has each of them. */
export const BASKETS = [FILE, SCAN, FAMILY, ONE, ONE, ONE, SCAN, FAMILY, ONE, ONE];

/** Two towns, and that of the legalisation. */
export const MOST_JOBS = 3;
