import { saveLocalChoice, useLocalChoice } from '../browser/local-choice';
import { useMediaQuery } from '../browser/use-media-query';

export const THEMES = ['light', 'dark', 'system'] as const;

export const showTheme = (theme: (typeof THEMES)[number]): void => saveLocalChoice('theme', theme);

export function useIsDark(): boolean {
  const choice = useLocalChoice('theme') ?? 'system';
  const systemIsDark = useMediaQuery('(prefers-color-scheme: dark)');
  return choice === 'system' ? systemIsDark : choice === 'dark';
}
