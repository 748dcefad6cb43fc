import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { KEY_TABLES } from '../../src/domain/breaches/tables.ts';
import { importBreaches, publishedBreach } from './catalogue.ts';
import { startDnsServer } from './dns.ts';
import type { Gateway } from './gateway.ts';
import { keyFor, signedInUser } from './users.ts';

/** A breach with each flag that a search treats differently. */
export const BREACHES = {
  Shop: publishedBreach('Shop'),
  Forum: publishedBreach('Forum'),
  Clinic: publishedBreach('Clinic', { IsSensitive: true }),
  Rumour: publishedBreach('Rumour', { IsVerified: false }),
  Spam: publishedBreach('Spam', { IsSpamList: true }),
  Free: publishedBreach('Free', { IsSubscriptionFree: true }),
  Logs: publishedBreach('Logs', { IsStealerLog: true }),
};

export function loadCatalogue(gateway: Gateway) {
  return importBreaches(gateway, Object.values(BREACHES));
}

export function loadAccounts(gateway: Gateway, breach: string, accounts: string[]) {
  return gateway.run(['import', 'accounts', '-', '--breach', breach], accounts.join('\n'));
}

export function loadLogins(gateway: Gateway, lines: string[]) {
  return gateway.run(['import', 'stealer-logs', '-', '--breach', 'Logs'], lines.join('\n'));
}

export function loadPaste(gateway: Gateway, id: string, text: string, ...options: string[]) {
  return gateway.run(['import', 'paste', '-', '--source', 'pastebin', '--id', id, ...options], text);
}

/** A signed-in user with a key, for whose `domains` the operator has vouched. */
export async function searcher(gateway: Gateway, { domains = [], plan = 5, ...options } = {}) {
  const user = await signedInUser(gateway, { plan, ...options });
  for (const domain of domains) await gateway.run(['domain', 'verify', domain, '--user', user.email]);
  const key = await keyFor(gateway, user);
  const keyed = { 'svc-api-key': key };
  const get = (path: string) => gateway.get(`/api/v3/${path}`, keyed);
  /** The names of an account's breaches, or the status of the refusal. */
  async function breachesOf(account: string, query = '') {
    const { status, body } = await get(`breachedaccount/${encodeURIComponent(account)}${query}`);
    return status === 200 ? body.map(({ Name }) => Name) : status;
  }
  return { ...user, key, keyed, get, breachesOf };
}

/** The keys in the large tables, published or not. */
export async function storedKeys({ domain }: Gateway, tables: readonly string[] = KEY_TABLES) {
  const rows = await Promise.all(
    tables.map((table) => domain.breaches.store.db.selectFrom(table).select('key').orderBy('key').execute()),
  );
  return rows.flat().map(({ key }) => key);
}

/** Everything that the breach service has written down, in lower case. */
export async function everythingWritten(gateway: Gateway) {
  const entries = await readdir(gateway.env.HEXGATE_DATA, { recursive: true, withFileTypes: true });
  const files = entries
    .filter((entry) => entry.isFile() && /breaches|scratch/.test(join(entry.parentPath, entry.name)))
    .map((entry) => readFile(join(entry.parentPath, entry.name), 'latin1'));
  return [...(await Promise.all(files)), ...(await storedKeys(gateway)), ...gateway.logs].join('\n').toLowerCase();
}

export async function nameServerForTest() {
  const server = await startDnsServer();
  onTestFinished(server.close);
  return server;
}
