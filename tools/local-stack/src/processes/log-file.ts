import { readFileSync } from 'node:fs';

const SHOWN_LINES = 20;

export function lastLines(text: string): string {
  const lines = text.trimEnd().split('\n').slice(-SHOWN_LINES);
  return lines.map((line) => `  ${line}`).join('\n');
}

export const endOfLog = (file: string): string =>
  `The end of ${file}:\n${lastLines(readFileSync(file, 'utf8'))}`;
