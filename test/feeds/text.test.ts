import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { noProgress } from '../../src/domain/progress.ts';
import { openInput } from '../../src/feeds/input.ts';
import { MAX_LINE_LENGTH, readLines } from '../../src/feeds/text.ts';

/** Each line with its number, from `bytes` arriving in chunks that end at `cuts`. */
async function linesOf(bytes: Buffer, cuts: number[] = []) {
  const ends = [...cuts.map((cut) => cut % (bytes.length + 1)).sort((a, b) => a - b), bytes.length];
  const chunks = ends.map((end, index) => bytes.subarray(ends[index - 1] ?? 0, end));
  const numbered = [];
  for await (const { firstNumber, lines } of readLines(await openInput('-', Readable.from(chunks), noProgress))) {
    numbered.push(...lines.map((line, offset) => [firstNumber + offset, line]));
  }
  return numbered;
}

const line = fc.string({ unit: fc.constantFrom(...'aé😀 \t\u2028'), maxLength: 4 });
const endedLines = fc
  .array(fc.tuple(line, fc.constantFrom('\n', '\r\n', '\r')))
  // A CR and then an empty line's LF would be one line end.
  .filter((lines) => !lines.some(([text, end], at) => text + end === '\n' && lines[at - 1]?.[1] === '\r'));

test('lines come back with their numbers, whatever ends them and wherever the bytes are cut', () =>
  fc.assert(
    fc.asyncProperty(
      fc.record({
        ended: endedLines,
        last: line,
        mark: fc.constantFrom('', '\uFEFF'),
        pack: fc.constantFrom(Buffer.from, gzipSync),
        cuts: fc.array(fc.nat(), { maxLength: 40, size: 'max' }),
      }),
      async ({ ended, last, mark, pack, cuts }) => {
        const lines = [...ended.map(([text]) => text), ...(last ? [last] : [])];
        const bytes = pack(mark + ended.flat().join('') + last);
        expect(await linesOf(bytes, cuts)).toEqual(lines.map((text, index) => [index + 1, text]));
      },
    ),
  ));

test.each([[[]], [[100, MAX_LINE_LENGTH + 3]]])('the limit of a line holds exactly, cut at %j', async (cuts) => {
  const withLineOf = (length: number) => linesOf(Buffer.from(`a\n${'b'.repeat(length)}\r\nc`), cuts);
  expect(await withLineOf(MAX_LINE_LENGTH)).toHaveLength(3);
  await expect(withLineOf(MAX_LINE_LENGTH + 1)).rejects.toThrow('Standard input, line 2: longer than the limit');
});

test.each([
  ['a cut archive', gzipSync('a\nb\n').subarray(0, -4), 'is a damaged or incomplete gzip archive'],
  ['a cut character', Buffer.from('aé').subarray(0, -1), 'is not UTF-8 text'],
])('%s is refused', (_, bytes, cause) => expect(linesOf(bytes)).rejects.toThrow(cause));
