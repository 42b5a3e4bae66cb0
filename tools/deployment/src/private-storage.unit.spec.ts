import { readdirSync, readFileSync } from 'node:fs';
import { parse, parseAllDocuments } from 'yaml';

test('Compose does not publish the storage', () => {
  const { services } = parse(readFileSync('docker-compose.yml', 'utf8'));

  expect(services.storage).not.toHaveProperty('ports');
});

test('every Ingress leads to the gateway alone', () => {
  const backends = readdirSync('k8s', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.yaml'))
    .flatMap((file) => parseAllDocuments(readFileSync(`k8s/${file}`, 'utf8')))
    .map((document) => document.toJS())
    .filter(({ kind }) => kind === 'Ingress')
    .flatMap(({ spec }) => spec.rules.flatMap(({ http }) => http.paths))
    .map(({ backend }) => backend.service.name);

  expect(new Set(backends)).toEqual(new Set(['sanaga-gateway']));
});
