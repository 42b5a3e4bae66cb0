// Writes the OpenAPI document from the gateway's build, and the RTK Query endpoints from that.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { generateEndpoints } from '@rtk-query/codegen-openapi';
import { format, resolveConfig } from 'prettier';

const DOCUMENT = 'docs/openapi.json';

const json = execFileSync(process.execPath, ['apps/gateway/dist/print-openapi.js'], {
  encoding: 'utf8',
  maxBuffer: 16 * 1024 * 1024,
});
const style = await resolveConfig(DOCUMENT);
writeFileSync(DOCUMENT, await format(json, { ...style, parser: 'json' }));

await generateEndpoints({
  schemaFile: DOCUMENT,
  apiFile: './apps/web/src/api/base-api.ts',
  apiImport: 'baseApi',
  outputFile: './apps/web/src/api/api.generated.ts',
  exportName: 'api',
  hooks: { queries: true, lazyQueries: true, mutations: true },
  tag: true,
  encodePathParams: true,
  useUnknown: true,
  filterEndpoints: (name) => name !== 'streamChanges',
});
