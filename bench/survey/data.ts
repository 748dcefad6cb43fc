import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Bench } from '../support/bench.ts';
import { ACCOUNTS, loadAccounts } from '../support/breaches.ts';
import { loadCatalogue } from '../support/catalogue.ts';
import { loadMining } from '../support/mining.ts';
import { writeCorpus } from '../support/passwords.ts';
import { loadRepos, selectiveWords } from '../support/repos.ts';
import { loadCrowd } from './crowd.ts';

const RANGES = 1000;
/** Every worker's, which proves a miner's owner. */
export const MINER_IP = '192.0.2.1';

export type Data = Awaited<ReturnType<typeof loadData>>;

async function loadPasswords(bench: Bench) {
  const { sorted, prefixes } = await writeCorpus(bench.folder, Math.ceil(RANGES * bench.scale));
  return { ...(await bench.command(['import', 'passwords', sorted])), prefixes };
}

/**
 * Fills every service, one at a time, and resolves to what the imports took and to the keys that find the data.
 * With `BENCH_DATA`, the store stays in that folder, and a later run at the same scale loads only what is missing.
 */
export async function loadData(bench: Bench) {
  bench.env.HEXGATE_DATA = process.env.BENCH_DATA ?? bench.env.HEXGATE_DATA;
  async function once<Result>(part: string, load: () => Promise<Result>): Promise<Result> {
    const file = join(String(bench.env.HEXGATE_DATA), `loaded-${part}.json`);
    if (!existsSync(file)) await writeFile(file, JSON.stringify((await load()) ?? null));
    return JSON.parse(await readFile(file, 'utf8'));
  }

  const breaches = await loadCatalogue(bench);
  const accountCount = Math.round(ACCOUNTS * bench.scale);
  const imports = {
    accounts: await once('accounts', () => loadAccounts(bench, String(breaches[0]), accountCount)),
    passwords: await once('passwords', () => loadPasswords(bench)),
    repos: await once('repos', () => loadRepos(bench)),
  };
  const { miners } = await once('mining', () => loadMining(bench));
  await once('crowd', () => loadCrowd(bench, miners));
  const { prefixes } = imports.passwords;
  return { imports, breaches, accountCount, prefixes, miners, words: selectiveWords(bench) };
}
