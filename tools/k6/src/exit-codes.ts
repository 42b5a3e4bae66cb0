/** The same numbers as the `sanaga` command's. */
export const EXIT = { passed: 0, failed: 1, usage: 2, unreachable: 3, unbalanced: 4 } as const;
