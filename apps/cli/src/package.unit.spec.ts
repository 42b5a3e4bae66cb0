import { readFileSync } from 'node:fs';
import { SERVICES } from '@sanaga/local-stack';

const manifestOf = (folder: string) => JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));

test('the package bundles every library that its programs import', () => {
  const programs = [...[...SERVICES, 'cli'].map((app) => `apps/${app}`), 'tools/provider-sandbox'];
  const libraries = programs.flatMap((each) => Object.keys(manifestOf(each).dependencies ?? {}));

  expect(new Set(manifestOf('.').bundleDependencies)).toEqual(new Set(libraries));
});
