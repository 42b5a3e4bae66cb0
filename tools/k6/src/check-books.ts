import type { BooksReport, Session } from '@sanaga/contracts';
import { StackError } from '@sanaga/local-stack/toolkit';
import { readAccounts } from './command-line.js';
import type { Site } from './site.js';

async function call(site: Site, path: string, init: RequestInit): Promise<unknown> {
  const response = await fetch(`${site.url}/api/v1${path}`, { ...init, redirect: 'error' });
  if (response.ok) return response.json();
  throw new StackError(`${path} answered ${response.status}: ${await response.text()}`);
}

export async function signInAsAdmin(site: Site): Promise<Session> {
  const { admin: email, password } = readAccounts(site.accountsFile);
  const [headers, body] = [
    { 'content-type': 'application/json' },
    JSON.stringify({ email, password }),
  ];
  return (await call(site, '/auth/sign-in', { method: 'POST', headers, body })) as Session;
}

/** Through the gateway, which is all that a load tester can reach of a deployment. */
export async function checkBooks(site: Site): Promise<BooksReport> {
  const headers = { authorization: `Bearer ${(await signInAsAdmin(site)).accessToken}` };
  return (await call(site, '/admin/books/check', { headers })) as BooksReport;
}
