import { Readable } from 'node:stream';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readTable } from '../../src/feeds/table.ts';

const layout = { columns: { email: ['email', 'login'], note: ['note'] }, required: [['email']] };

async function rowsOf(...pieces: string[]) {
  const chunks = Readable.from(pieces.map((piece) => Buffer.from(piece)));
  const rows = [];
  for await (const batch of readTable({ name: 'The file', chunks }, layout)) rows.push(...batch);
  return rows;
}

test('any cells come back as they were written, whatever the separator, line end and title', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.string({ unit: fc.constantFrom(...'aé😀,;|\t"\n ') }).map((text) => `<${text}>`)),
      fc.constantFrom(',', ';', '\t', '|'),
      fc.constantFrom('\n', '\r\n', '\r'),
      fc.constantFrom('', '\uFEFF', 'An "export, of today\n\n'),
      async (notes, delimiter, record_delimiter, title) => {
        const records = [['Note', 'id', ' E-Mail '], ...notes.map((note) => [note, '1', 'a@b'])];
        const rows = await rowsOf(title, stringify(records, { delimiter, record_delimiter, quoted_match: /\n/ }));
        expect(rows.map((row) => row.cells)).toEqual(notes.map((note) => ({ note, email: 'a@b' })));
      },
    ),
  ));

test('rows know their lines, past empty rows, repeated headers and cells of several lines', async () => {
  expect(await rowsOf('sep=:\r\nlogin:note\r\n:\r\na:"x\r\ny"\r\n\r\nlogin:note\r\nb:c:d\r\ne::')).toEqual([
    { line: 4, lastLine: 5, cells: { email: 'a', note: 'x\r\ny' }, isOverfull: false },
    { line: 8, lastLine: 8, cells: { email: 'b', note: 'c' }, isOverfull: true },
    { line: 9, lastLine: 9, cells: { email: 'e' }, isOverfull: false },
  ]);
});

test('a file of many pieces is read to its end', async () => {
  const rows = await rowsOf('email\n', ...Array(5).fill('someone@example.com\n'.repeat(2000)));
  expect([rows.length, rows.at(-1).line]).toEqual([10_000, 10_001]);
});

test.each([
  ['', 'The file has no header row with "email". Nothing was changed.'],
  ['a@b,secret\n', 'The file has no header row with "email". Nothing was changed.'],
  ['email,note\na,b\nc,"secret\nd,e\n', /^The file, line 3: a quote is never closed/],
])('%j is refused with its cause', (text, message) => expect(rowsOf(text)).rejects.toThrow(message));

test('a row over the limit is refused at its line', () =>
  expect(rowsOf('email\na\n', ...Array(30).fill('x'.repeat(2 ** 16)), '\nb\n')).rejects.toThrow(
    /line 3: .* over 1048576/,
  ));
