import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Bench } from '../support/bench.ts';
import { ACCOUNTS, loadAccounts } from '../support/breaches.ts';
import { loadCatalogue } from '../support/catalogue.ts';
import { loadMining, miningData } from '../support/mining.ts';
import { writeCorpus } from '../support/passwords.ts';
import { loadRepos, selectiveWords } from '../support/repos.ts';
import { loadCrowd } from './crowd.ts';
import type { Run } from './timings.ts';

const RANGES = 1000;
/** Every worker's, which proves a miner's owner. */
export const MINER_IP = '192.0.2.1';

export type Data = Awaited<ReturnType<typeof loadData>>;

/**
 * Fills every service, one at a time, and resolves to what the imports took and to the keys that find the data.
 * With `BENCH_DATA`, the store stays in that folder, and a later run at the same scale loads only what is missing.
 */
export async function loadData(bench: Bench) {
  bench.env.HEXGATE_DATA = process.env.BENCH_DATA ?? bench.env.HEXGATE_DATA;
  const breaches = await loadCatalogue(bench);
  const accountCount = Math.round(ACCOUNTS * bench.scale);
  const corpus = await writeCorpus(bench.folder, Math.ceil(RANGES * bench.scale));
  const mining = miningData(bench.scale);
  const parts = {
    'import accounts': () => loadAccounts(bench, String(breaches[0]), accountCount),
    'import passwords': () => bench.command(['import', 'passwords', corpus.sorted]),
    'import repos': () => loadRepos(bench),
    mining: () => loadMining(bench, mining).then(() => null),
    crowd: () => loadCrowd(bench, mining.miners).then(() => null),
  };

  const record = join(String(bench.env.HEXGATE_DATA), 'loaded.json');
  const loaded: Record<string, Run | null> = existsSync(record) ? JSON.parse(await readFile(record, 'utf8')) : {};
  for (const [name, load] of Object.entries(parts)) {
    if (name in loaded) continue;
    loaded[name] = await load();
    await writeFile(record, JSON.stringify(loaded));
  }
  return { loaded, breaches, accountCount, prefixes: corpus.prefixes, mining, words: selectiveWords(bench) };
}
