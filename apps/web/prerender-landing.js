import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import react from '@vitejs/plugin-react';
import { build } from 'vite';

const TEMPLATE = 'landing.html';
const HEADING_FONT = /source-serif-4-latin-600-normal-.*\.woff2$/;
/** Where a visitor goes from the landing page. */
const NEXT_PAGE = ['src/main.tsx', 'src/features/auth/auth-page.tsx'];

/** Turns landing.html into `landing/<language>.html`, among which the gateway chooses. */
export function prerenderLanding() {
  let root;
  return {
    name: 'prerender-landing',
    apply: 'build',
    enforce: 'post',
    configResolved: (config) => void (root = config.root),

    async generateBundle(_options, bundle) {
      const { LANGUAGES, renderLanding } = await buildRenderer(root);
      const source = await readFile(join(root, 'src/prerendered/before-paint.js'));
      const script = this.emitFile({ type: 'asset', name: 'before-paint.js', source });
      const font = Object.keys(bundle).find((file) => HEADING_FONT.test(file));
      if (!font) throw new Error('The build has no font for the headings');
      const filesOf = (...modules) => filesNeededBy(modules, bundle);
      const ownFiles = filesOf('src/prerendered/main.tsx');
      const links = (rel, files) =>
        files
          .filter((file) => !ownFiles.includes(file))
          .map((file) => `<link rel="${rel}" crossorigin href="/${file}">`);

      for (const language of LANGUAGES) {
        const { head, page } = await renderLanding(language);
        const texts = (area) => `src/text-bundles/${area}.${language}.ts`;
        const slots = {
          head: [
            head,
            `<script src="/${this.getFileName(script)}"></script>`,
            `<link rel="preload" as="font" crossorigin href="/${font}">`,
            ...links('modulepreload', filesOf(texts('landing'))),
          ].join(''),
          page,
          'app-files': links('prefetch', filesOf(...NEXT_PAGE, texts('site'))).join(''),
        };
        const html = bundle[TEMPLATE].source
          .replace('lang="en"', `lang="${language}"`)
          .replace(/<!--([a-z-]+)-->/g, (_slot, name) => slots[name]);
        this.emitFile({ type: 'asset', fileName: `landing/${language}.html`, source: html });
      }
      delete bundle[TEMPLATE];
    },
  };
}

/** The same components, built for Node. */
async function buildRenderer(root) {
  const outDir = join(root, '../../node_modules/.cache/prerender');
  await build({
    root,
    configFile: false,
    logLevel: 'warn',
    plugins: [react()],
    build: {
      ssr: 'src/prerendered/render.tsx',
      outDir,
      emptyOutDir: true,
      copyPublicDir: false,
      rolldownOptions: {
        output: { entryFileNames: '[name].mjs', chunkFileNames: '[name]-[hash].mjs' },
      },
    },
  });
  return import(pathToFileURL(join(outDir, 'render.mjs')).href);
}

/** The chunks that hold these modules, and all that those import. */
function filesNeededBy(modules, bundle) {
  const files = new Set(modules.map((module) => chunkOf(module, bundle).fileName));
  for (const file of files) for (const imported of bundle[file].imports) files.add(imported);
  return [...files];
}

function chunkOf(module, bundle) {
  const holdsIt = ({ moduleIds }) => moduleIds?.some((id) => id.endsWith(`/${module}`));
  const chunk = Object.values(bundle).find(holdsIt);
  if (!chunk) throw new Error(`No chunk holds ${module}`);
  return chunk;
}
