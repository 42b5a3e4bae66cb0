import { dirname, join, relative, resolve, sep } from 'node:path';
import reactHooks from 'eslint-plugin-react-hooks';

const SOURCE = join(import.meta.dirname, '../apps/web/src');
/** Lowest first. The generated client, in `api`, is built on `api/transport`. */
const LAYERS = ['api/transport', 'api', 'shared', 'features', 'app'];
const SPOKEN_PROPS = 'alt|aria-label|description|label|placeholder|title';
const USE_TEXTS = "Put this wording in the feature's texts.";

function placeOf(file) {
  const [folder, feature] = relative(SOURCE, file).split(sep);
  const layer = LAYERS.includes(`${folder}/${feature}`) ? `${folder}/${feature}` : folder;
  return { layer, feature, rank: LAYERS.indexOf(layer) };
}

const oneWayImports = {
  meta: {
    messages: {
      upward: '"{{from}}" must not import from "{{to}}".',
      sideways: 'Features do not import each other. Move this to "shared", or compose it in "app".',
    },
  },
  create(context) {
    const from = placeOf(context.filename);
    function check({ source }) {
      if (from.rank < 0 || !source?.value?.startsWith('.')) return;
      const to = placeOf(resolve(dirname(context.filename), source.value));
      if (to.rank > from.rank) {
        const data = { from: from.layer, to: to.layer };
        context.report({ node: source, messageId: 'upward', data });
      } else if (
        from.layer === 'features' &&
        to.rank === from.rank &&
        to.feature !== from.feature
      ) {
        context.report({ node: source, messageId: 'sideways' });
      }
    }
    return {
      'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration': check,
    };
  },
};

export const webRules = {
  files: ['apps/web/src/**/*.{ts,tsx}'],
  extends: [reactHooks.configs.flat.recommended],
  plugins: { web: { rules: { 'one-way-imports': oneWayImports } } },
  rules: {
    'web/one-way-imports': 'error',
    'react-hooks/exhaustive-deps': 'error',
    'no-restricted-syntax': [
      'error',
      { selector: 'JSXText[value=/[A-Za-z]{2}/]', message: USE_TEXTS },
      {
        selector: `JSXAttribute[name.name=/^(${SPOKEN_PROPS})$/] > Literal[value=/[A-Za-z]{2}/]`,
        message: USE_TEXTS,
      },
    ],
  },
};
