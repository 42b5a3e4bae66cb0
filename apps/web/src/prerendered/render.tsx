// Runs in Node, during the build.
import type { Language } from '@sanaga/domain';
import { renderToStaticMarkup, renderToString } from 'react-dom/server';
import { DARK, LIGHT, SHAPES } from '../app/tokens';
import { useTexts } from '../features/landing/texts';
import { showLanguage } from '../shared/i18n/language';
import { useSharedTexts } from '../shared/texts';
import { StandaloneLanding } from './standalone-landing';

export { LANGUAGES } from '@sanaga/domain';

/** The tokens under Ant Design's names: `borderRadiusLG` is `--ant-border-radius-lg`. */
function variablesOf(tokens: Record<string, string | number>): string {
  return Object.entries(tokens)
    .map(([token, value]) => {
      const name = token.replace(/[A-Z]+/g, '-$&').toLowerCase();
      return `--ant-${name}:${typeof value === 'number' ? `${value}px` : value}`;
    })
    .join(';');
}

const THEMES =
  `.standalone{${variablesOf({ ...SHAPES, ...LIGHT })}}` +
  `[data-theme=dark] .standalone{${variablesOf(DARK)}}`;

function Head() {
  const t = useTexts();
  const brand = useSharedTexts()('brand');
  return (
    <>
      <title>{`${t('title')} · ${brand}`}</title>
      <meta name="description" content={t('hero.text')} />
      <style>{THEMES}</style>
    </>
  );
}

export async function renderLanding(language: Language) {
  await showLanguage(language);
  return { head: renderToStaticMarkup(<Head />), page: renderToString(<StandaloneLanding />) };
}
