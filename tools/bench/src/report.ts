const LABEL_WIDTH = 44;

export const heading = (title: string): void => console.log(`\n${title}`);

export function figure(label: string, value: string, target?: [string, isMet: boolean]): void {
  const verdict = target ? `  (${target[0]}: ${target[1] ? 'met' : 'MISSED'})` : '';
  console.log(`  ${label.padEnd(LABEL_WIDTH)} ${value}${verdict}`);
}

export const inMs = (ms: number): string => `${ms.toFixed(ms < 10 ? 1 : 0)} ms`;

export const toHundredths = (value: number): number => Math.round(value * 100) / 100;
