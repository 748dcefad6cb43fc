import { strictEqual } from 'node:assert';
import { createWriteStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Bench } from '../support/bench.ts';
import { loadCatalogue } from '../support/catalogue.ts';
import { compare, verdict } from '../support/compare.ts';
import { graphqlCall, send } from '../support/load.ts';
import { operation } from '../support/operations.ts';
import { seededRandom } from '../support/random.ts';

const ACCOUNTS = 10_000_000;
const SEARCHED = 50_000;
const USER = 'bench@example.com';
/** One address in ten is on it. */
const LARGE_DOMAIN = 'mail0.example';

/** Distinct for each index, and in no order. Half are on five providers, and the rest on 100,000 small domains. */
function addressAt(index: number): string {
  const scrambled = Math.imul(index, 0x9e37_79b1) >>> 0;
  const domain = index % 2 === 0 ? `mail${(index / 2) % 5}` : `firm${scrambled % 100_000}`;
  return `${scrambled.toString(36)}.name@${domain}.example`;
}

function* credentialLines(count: number): Generator<string> {
  for (let start = 0; start < count; start += 10_000) {
    const length = Math.min(10_000, count - start);
    yield Array.from({ length }, (_, offset) => `${addressAt(start + offset)}:secret-${offset}\n`).join('');
  }
}

async function measureImport(bench: Bench, breach: string, count: number): Promise<void> {
  const file = join(bench.folder, 'accounts.txt');
  await pipeline(credentialLines(count), createWriteStream(file));
  const { stdout, seconds, megabytes } = await bench.command(['import', 'accounts', file, '--breach', breach]);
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

  await bench.command(['user', 'create', USER, '--password-stdin'], { stdin: 'a password for the benchmark' });
  await bench.command(['plan', 'update', '5', '--rpm', '1000000000']);
  await bench.command(['domain', 'verify', LARGE_DOMAIN, '--user', USER]);
  const headers = { 'svc-api-key': (await bench.command(['key', 'create', '--user', USER])).stdout };
  const hexgate = await bench.startHexgate();
  const limits = [await bench.startPeer('node:http', 'bare')];

  const random = seededRandom();
  const accounts = Array.from({ length: SEARCHED }, () => addressAt(Math.floor(random() * count)));
  await compare(bench, {
    title: 'Keyed account search',
    calls: accounts.map((account) => ({ path: `/api/v3/breachedaccount/${encodeURIComponent(account)}`, headers })),
    hexgate,
    limits,
    targets: [{ against: limits, ratio: 0.35 }],
  });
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
