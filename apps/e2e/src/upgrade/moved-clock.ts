/** The variable under which a Node.js process lives `offsetMs` away from the real time. */
export const clockMovedBy = (offsetMs: number): { NODE_OPTIONS: string } => ({
  NODE_OPTIONS: `--import=${import.meta.resolve('./moved-clock.preload.js')}?offsetMs=${offsetMs}`,
});
