import { strictEqual } from 'node:assert';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Bench } from '../support/bench.ts';
import { ACCOUNTS, addressAt, keyedUser, LARGE_DOMAIN, loadAccounts, USER } from '../support/breaches.ts';
import { loadCatalogue } from '../support/catalogue.ts';
import { compare, verdict } from '../support/compare.ts';
import { graphqlCall, send } from '../support/load.ts';
import { operation } from '../support/operations.ts';
import { seededRandom } from '../support/random.ts';

const SEARCHED = 50_000;
const CLIENTS = { users: 8, keysEach: 4 };

async function keysOfClients(bench: Bench): Promise<Record<string, string>[]> {
  const headers = [];
  for (let user = 0; user < CLIENTS.users; user++) {
    const email = `client${user}@example.com`;
    await bench.command(['user', 'create', email, '--password-stdin', '--plan', '5'], { stdin: USER.password });
    for (let key = 0; key < CLIENTS.keysEach; key++) {
      headers.push({ 'svc-api-key': (await bench.command(['key', 'create', '--user', email])).stdout });
    }
  }
  return headers;
}

async function measureImport(bench: Bench, breach: string, count: number): Promise<void> {
  const { stdout, seconds, megabytes } = await loadAccounts(bench, breach, count);
  strictEqual(stdout, `${count.toLocaleString('en')} added, 0 changed, 0 unchanged, 0 skipped`);
  console.log(`\n### Import of ${count.toLocaleString('en')} \`account:password\` lines\n`);
  verdict('Accounts imported a second', count / seconds, { atLeast: 200_000 });
  verdict('Peak MB of the import', megabytes, { atMost: 500 });
  if (bench.env.HEXGATE_DATABASE_URL) return;
  const { size } = await stat(join(String(bench.env.HEXGATE_DATA), 'breaches.sqlite'));
  console.log(`       Bytes stored for each row: ${(size / count).toFixed(1)}`);
}

export default async function breaches(bench: Bench): Promise<void> {
  const count = Math.round(ACCOUNTS * bench.scale);
  const [breach = ''] = await loadCatalogue(bench);
  await measureImport(bench, breach, count);

  const headers = await keyedUser(bench, LARGE_DOMAIN);
  const hexgate = await bench.startHexgate();
  const limits = [await bench.startPeer('node:http', 'bare')];

  const random = seededRandom();
  const accounts = Array.from({ length: SEARCHED }, () => addressAt(Math.floor(random() * count)));
  // Parallel requests with one key share its lookup, so both cases are measured.
  for (const keys of [[headers], await keysOfClients(bench)]) {
    await compare(bench, {
      title: `Keyed account search by ${keys.length === 1 ? 'one client' : `${keys.length} clients`}`,
      calls: accounts.map((account, index) => ({
        path: `/api/v3/breachedaccount/${encodeURIComponent(account)}`,
        headers: keys[index % keys.length],
      })),
      hexgate,
      limits,
      targets: [{ against: limits, ratio: 0.5 }],
    });
  }
  const query = operation('AccountExposure');
  const calls = accounts.map((account) => graphqlCall(query, { account }, headers));
  await compare(bench, { title: 'AccountExposure', calls, hexgate, limits });

  const began = performance.now();
  const body = await (await send(hexgate.url, { path: `/api/v3/breacheddomain/${LARGE_DOMAIN}`, headers })).text();
  const seconds = (performance.now() - began) / 1000;
  const aliases = Object.keys(JSON.parse(body)).length;
  strictEqual(aliases, Math.ceil(count / 10));
  const peak = await hexgate.megabytes('VmHWM');
  console.log(
    `\nA domain of ${aliases.toLocaleString('en')} addresses: ${seconds.toFixed(1)} s, ${peak.toFixed(0)} MB at the peak.`,
  );
}
