import type { Bench } from './bench.ts';
import { ACCOUNTS, addressAt, keyedUser, loadAccounts } from './breaches.ts';
import { loadCatalogue } from './catalogue.ts';
import { loadMining } from './mining.ts';
import { writeCorpus } from './passwords.ts';
import { loadRepos, selectiveWords } from './repos.ts';

const RANGES = 1000;

/** Fills every service at the standard size, and resolves to the keys that find its data. */
export async function loadEverything(bench: Bench) {
  const breaches = await loadCatalogue(bench);
  const accountCount = Math.round(ACCOUNTS * bench.scale);
  const corpus = await writeCorpus(bench.folder, Math.ceil(RANGES * bench.scale));
  const [mining] = await Promise.all([
    loadMining(bench),
    loadAccounts(bench, String(breaches[0]), accountCount).then(() => loadRepos(bench)),
    bench.command(['import', 'passwords', corpus.sorted]),
  ]);
  const [, smallDomain = ''] = addressAt(1).split('@');
  const keyHeader = await keyedUser(bench, smallDomain);
  return {
    breaches,
    accountCount,
    prefixes: corpus.prefixes,
    mining,
    words: selectiveWords(bench),
    smallDomain,
    keyHeader,
  };
}

export type Everything = Awaited<ReturnType<typeof loadEverything>>;

export function tonAddressAt(index: number): string {
  return `0:${index.toString(16).padStart(64, '7')}`;
}
