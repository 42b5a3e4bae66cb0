import assert from 'node:assert/strict';
import { stack } from './stack/stack.js';

/** Has MTN send money of which Sanaga keeps no record, as happens between a backup and a crash. */
export async function sendThroughMtn(operation: 'refund' | 'transfer', id: string, fields: object) {
  const settings = stack.environment('credits');
  const setting = (name: string) => settings[`MTN_${name}`] ?? '';
  const post = (path: string, headers: object, body?: object) =>
    fetch(`${setting('BASE_URL')}/disbursement/${path}`, {
      method: 'POST',
      body: JSON.stringify(body),
      headers: {
        'ocp-apim-subscription-key': setting('DISBURSEMENT_SUBSCRIPTION_KEY'),
        'x-target-environment': setting('TARGET_ENVIRONMENT'),
        ...headers,
      },
    });
  const login = btoa(`${setting('DISBURSEMENT_API_USER')}:${setting('DISBURSEMENT_API_KEY')}`);
  const signedIn = await post('token/', { authorization: `Basic ${login}` });
  const { access_token: token } = (await signedIn.json()) as { access_token: string };
  const response = await post(
    `v1_0/${operation}`,
    { authorization: `Bearer ${token}`, 'content-type': 'application/json', 'x-reference-id': id },
    { currency: 'XAF', ...fields },
  );
  assert.equal(response.status, 202, await response.text());
}
