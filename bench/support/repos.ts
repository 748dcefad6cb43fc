import { createWriteStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Bench } from './bench.ts';
import { seededRandom } from './random.ts';

const VOCABULARY = 50_000;
const LETTERS = 'eeeetttaaaoooiiinnnssrrhlldcumfpgwybvk';
export const LANGUAGES = ['JavaScript', 'Python', 'TypeScript', 'Go', 'Rust', 'Java', 'C++', 'C', 'Ruby', 'Zig', ''];

function invent(random: () => number, length: number): string {
  return Array.from({ length }, () => LETTERS[Math.floor(random() * LETTERS.length)]).join('');
}

function inventWords(seed: number, count: number, shortest: number): string[] {
  const random = seededRandom(seed);
  return Array.from({ length: count }, () => invent(random, shortest + Math.floor(random() * 6)));
}

/** The words of descriptions, the most frequent first. */
export const COMMON_WORDS = inventWords(7, VOCABULARY, 3);

/** Words of ordinary letters that about ten repositories have, however many there are. */
export function selectiveWords(bench: Bench): string[] {
  return inventWords(11, 10_000 * bench.scale, 7);
}

/** The first rows are the same for every `count`, so a larger list extends a smaller one. */
function* rows(count: number, selective: readonly string[]): Generator<string> {
  const random = seededRandom();
  // The exponent makes a rank's frequency fall as its inverse, as in real text.
  const zipf = (list: readonly string[]) => list[Math.floor((list.length + 1) ** random()) - 1];
  yield 'repo,description,language,stars,upvote_count,created_at\n';
  for (let index = 0; index < count; index++) {
    const words = Array.from({ length: 4 + Math.floor(random() * 12) }, () => zipf(COMMON_WORDS));
    if (index < 10 * selective.length) words.push(selective[index % selective.length]);
    const repo = `${invent(random, 8)}/${zipf(COMMON_WORDS)}-${invent(random, 4)}`;
    const [stars, votes] = [Math.floor(10 ** (5 * random() ** 2)), Math.floor(10 ** (3 * random() ** 4)) - 1];
    const submitted = new Date(Date.UTC(2024, 0) + index * 60_000).toISOString();
    yield `${[repo, words.join(' '), zipf(LANGUAGES), stars, votes, submitted]}\n`;
  }
}

/** Imports invented repositories, and resolves to what the import took. */
export async function loadRepos(bench: Bench, count = 100_000 * bench.scale) {
  const file = join(bench.folder, 'repos.csv');
  await pipeline(rows(count, selectiveWords(bench)), createWriteStream(file));
  return bench.command(['import', 'repos', file]).finally(() => rm(file));
}
