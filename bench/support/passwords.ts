import { createCipheriv } from 'node:crypto';
import { mkdir, open, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { seededRandom } from './random.ts';

const MEAN_ROWS = 2000;
const SUFFIX_DIGITS = 35;
/** The unsorted list deals each range's rows over this many passes through all prefixes. */
const PASSES = 50;

export interface Corpus {
  prefixes: string[];
  hashes: number;
  /** Holds `range/PREFIX`, for a file server. */
  root: string;
  sorted: string;
  unsorted: string;
}

/** Ranges of about 2,000 rows, with counts that are mostly small, as in the public corpus. */
export async function writeCorpus(folder: string, rangeCount: number): Promise<Corpus> {
  const random = seededRandom();
  const noise = createCipheriv('aes-128-ctr', Buffer.alloc(16), Buffer.alloc(16));
  const [root, sorted, unsorted] = [join(folder, 'www'), join(folder, 'sorted.txt'), join(folder, 'unsorted.txt')];
  const prefixes = Array.from({ length: rangeCount }, (_, index) =>
    Math.floor((index * 16 ** 5) / rangeCount)
      .toString(16)
      .toUpperCase()
      .padStart(5, '0'),
  );
  const passes = Array.from({ length: PASSES }, (): Buffer[] => []);
  const sortedFile = await open(sorted, 'w');
  await mkdir(join(root, 'range'), { recursive: true });
  let hashes = 0;
  for (const prefix of prefixes) {
    const size = Math.round(MEAN_ROWS + (random() + random() - 1) * 110);
    const digits = noise
      .update(Buffer.alloc((size * (SUFFIX_DIGITS + 1)) / 2))
      .toString('hex')
      .toUpperCase();
    const lines = Array.from({ length: size }, (_, row) => {
      return `${digits.slice(row * SUFFIX_DIGITS, (row + 1) * SUFFIX_DIGITS)}:${Math.floor(1.6 / random())}`;
    });
    const asList = (some: string[]): Buffer => Buffer.from(some.map((line) => `${prefix}${line}\r\n`).join(''));
    const share = Math.ceil(size / PASSES);
    for (const [index, pass] of passes.entries()) pass.push(asList(lines.slice(index * share, (index + 1) * share)));
    await sortedFile.write(asList(lines.sort()));
    await writeFile(join(root, 'range', prefix), lines.join('\r\n'));
    hashes += size;
  }
  await sortedFile.close();
  await writeFile(
    unsorted,
    passes.map((pass) => Buffer.concat(pass)),
  );
  return { prefixes, hashes, root, sorted, unsorted };
}
