import { createWriteStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Bench } from './bench.ts';

export const ACCOUNTS = 10_000_000;
export const USER = { email: 'bench@example.com', password: 'a password for the benchmark' };
/** One address in ten is on it. */
export const LARGE_DOMAIN = 'mail0.example';

/** Distinct for each index, and in no order. Half are on five providers, and the rest on 100,000 small domains. */
export function addressAt(index: number): string {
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

/** Imports `account:password` lines, and resolves to what the import took. */
export async function loadAccounts(bench: Bench, breach: string, count: number) {
  const file = join(bench.folder, 'accounts.txt');
  await pipeline(credentialLines(count), createWriteStream(file));
  return bench.command(['import', 'accounts', file, '--breach', breach]).finally(() => rm(file));
}

/** Makes an administrator whose plan's rate is no obstacle, and resolves to the header with their key. */
export async function keyedUser(bench: Bench, domain: string) {
  await bench.command(['user', 'create', USER.email, '--password-stdin', '--admin'], { stdin: USER.password });
  await bench.command(['plan', 'update', '5', '--rpm', '1000000000']);
  await bench.command(['domain', 'verify', domain, '--user', USER.email]);
  return { 'svc-api-key': (await bench.command(['key', 'create', '--user', USER.email])).stdout };
}
