import { mkdtemp, open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { ImportReport } from '../../src/domain/import-report.ts';
import { formatPrefix } from '../../src/domain/passwords/hash.ts';
import { HashRows } from '../../src/domain/passwords/hash-rows.ts';
import { ListSorter } from '../../src/domain/passwords/list-sorter.ts';
import { entriesOf, packRange } from '../../src/domain/passwords/range.ts';
import { gunzipRange, gzipRange } from '../../src/domain/passwords/range-gzip.ts';
import { readPieces } from '../../src/feeds/passwords/hash-file.ts';

// Few distinct words, so that hashes often tie in their first words or altogether.
const word = fc.constantFrom('00000000', '00000FFF', '00001000', '7FFFFFFF', '80000000', 'FFFFFFFF');
const hex = fc.array(word, { minLength: 5, maxLength: 5 }).map((words) => words.join(''));
const row = fc.tuple(
  hex,
  fc.oneof(
    fc.integer({ min: 1, max: 9 }),
    fc.maxSafeNat().map((count) => count || 1),
  ),
);

function packed(rows) {
  const result = HashRows.withRoomFor(rows.length);
  for (const [hash, count] of rows) result.push(Buffer.from(hash, 'hex'), count);
  return result;
}

const linesOf = (sorted: HashRows) =>
  [...sorted.ranges('sha1')].flatMap(({ prefix, rows }) =>
    entriesOf(packRange('sha1', rows)).map(({ suffix, count }) => `${formatPrefix(prefix)}${suffix}:${count}`),
  );

function expectedLines(rows) {
  const counts = new Map();
  for (const [hash, count] of rows) counts.set(hash, Math.max(count, counts.get(hash) ?? 0));
  return [...counts].map((entry) => entry.join(':')).sort();
}

test('a list reads the same wherever its chunks end and whatever its line ends are', async () => {
  const lineEnd = fc.constantFrom('\n', '\r\n', '\r', '\r\n\uFEFF');
  await fc.assert(
    fc.asyncProperty(fc.array(row), lineEnd, fc.integer({ min: 1, max: 100 }), async (rows, end, size) => {
      const bytes = Buffer.from([...rows.map((entry) => entry.join(':')), 'junk'].join(end));
      const chunks = Array.from({ length: bytes.length / size + 1 }, (_, at) =>
        bytes.subarray(at * size, (at + 1) * size),
      );
      const report = new ImportReport();
      const parts = [];
      for await (const piece of readPieces({ name: 'list', chunks }, report)) parts.push(piece.rows);
      expect(linesOf(HashRows.concat(parts).sorted(Math.max))).toEqual(expectedLines(rows));
      expect(report.firstSkips.map(({ place }) => place)).toEqual([`line ${rows.length + 1}`]);
    }),
  );
});

test('zlib and our own reader both give back any text of a range', () => {
  const rangeText = fc.string({ unit: fc.constantFrom(...'0123456789ABCDEF:\r\n'), maxLength: 200, size: 'max' });
  fc.assert(
    fc.property(rangeText, (text) => {
      const gzip = gzipRange(Buffer.from(text));
      expect([String(gunzipSync(gzip)), String(gunzipRange(gzip))]).toEqual([text, text]);
    }),
    { numRuns: 1000, examples: [[''], [':'.repeat(200)]] },
  );
});

test('a range that was damaged in the store is never read as other hashes', () => {
  const gzip = gzipRange(Buffer.from(`${'0'.repeat(35)}:1`));
  gzip[gzip.length - 15] ^= 1;
  expect(() => gunzipRange(gzip)).toThrow('A stored range is damaged.');
});

test('sorting on disk gives each hash once, in order, however the rows are split into runs', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'hexgate-test-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const runs = fc.array(fc.array(row, { maxLength: 30, size: 'max' }), { minLength: 1, maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(runs, async (parts) => {
      const file = await open(join(folder, 'runs'), 'w+');
      const sorter = new ListSorter(file, Math.max);
      for (const part of parts) await sorter.add(packed(part));
      const lines = [...sorter.parts(80)].flatMap(({ rows }) => linesOf(rows));
      await file.close();
      expect(lines).toEqual(expectedLines(parts.flat()));
    }),
    { numRuns: 40 },
  );
});
