import { once } from 'node:events';
import { readdir } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { gatewayForSuite, gatewayForTest } from '../support/gateway.ts';
import { folderOf, importList, listLines, rangeAt, rangeLines, rangeText, sha1 } from './samples.ts';

const BOM = '\uFEFF';
const [low, high] = [listLines('00001', 3), listLines('FFFFE', 3)];
const LINES = [...low, ...high];
const [A, B, C] = ['A', 'B', 'C'].map((digit) => digit.repeat(35));

describe('a list', () => {
  test.each([
    ['with CRLF', `${LINES.join('\r\n')}\r\n`],
    ['with CR alone', LINES.join('\r')],
    ['gzipped', gzipSync(LINES.join('\n'))],
    ['out of order, in lower case', LINES.toReversed().join('\n').toLowerCase()],
    ['with a byte order mark before each range', `${BOM}${low.join('\r\n')}\r\n${BOM}${high.join('\r\n')}`],
    ['with empty rows and spaces', `\n${LINES.map((line) => ` ${line.replace(':', ' : ')} `).join('\n\n')}\n;\n`],
    ['saved by a spreadsheet', LINES.map((line) => `"${line.replace(':', '";"')}"`).join('\n')],
    ['with padding rows', [...LINES, `00001${A}:0`].join('\n')],
  ])('%s gives the same ranges', async (_, content) => {
    const gateway = await gatewayForTest();
    expect(await gateway.run(['import', 'passwords', await gateway.file('list', content)])).toBe(
      '6 added, 0 changed, 0 unchanged, 0 skipped',
    );
    expect([await rangeAt(gateway, '00001'), await rangeAt(gateway, 'FFFFE')]).toEqual([
      rangeText('00001', 3),
      rangeText('FFFFE', 3),
    ]);
  });

  test('merges, keeps the larger count, and can be repeated', async () => {
    const gateway = await gatewayForTest();
    await importList(gateway, [`12345${A}:5`, `12345${C}:5`]);
    const update = [`12345${C}:1,234`, `12345${A}:4`, `12345${B}:2`, `12345${B}:1`];
    expect(await importList(gateway, update)).toBe('1 added, 1 changed, 2 unchanged, 0 skipped');
    expect(await importList(gateway, update)).toBe('0 added, 0 changed, 4 unchanged, 0 skipped');
    expect(await rangeAt(gateway, '12345')).toBe(`${A}:5\r\n${B}:2\r\n${C}:1234`);
  });

  test.each(['12,000', '12.000', '12 000', '"12,000"', '12000.0', '1.2E+04'])('reads the count %s', async (count) => {
    const gateway = await gatewayForTest();
    await importList(gateway, [`12345${A};${count}`]);
    expect(await rangeAt(gateway, '12345')).toBe(`${A}:12000`);
  });

  test('names the lines that it skips, and quotes none', async () => {
    const gateway = await gatewayForTest();
    const lines = ['hash:count', `12345${A}:1`, `12345${B}:1.5`, `123${B}:1`, `12345${C}:${'9'.repeat(20)}`, 'hunter2'];
    expect((await importList(gateway, lines)).split('\n')).toEqual([
      '1 added, 0 changed, 0 unchanged, 5 skipped',
      '  line 1: expected a hash in hex, a colon and a whole number',
      '  line 3: expected a hash in hex, a colon and a whole number',
      '  line 4: expected 40 hex digits for SHA-1 or 32 for NTLM, found 38',
      '  line 5: the count is over 9007199254740991',
      '  line 6: expected a hash in hex, a colon and a whole number',
    ]);
  });

  test('loses no rows to imports that run at the same time', async () => {
    const gateway = await gatewayForTest();
    await Promise.all(listLines('12345', 4).map((line) => importList(gateway, [line])));
    expect(await rangeAt(gateway, '12345')).toBe(rangeText('12345', 4));
  });
});

describe('a file that is refused', () => {
  const gateway = gatewayForSuite();
  const list = LINES.join('\n');
  const crowded = Array.from({ length: 200_001 }, (_, row) => `00001${String(row).padStart(35, '0')}:1`);

  test.each([
    ['is empty', '', [], /it has no records/],
    ['holds passwords', 'hunter2\nletmein\n', [], /--plain.*line 1: expected a hash/],
    ['holds suffixes under no prefix', rangeText('00001', 3), [], /lacks its first 5 digits/],
    ['mixes hash types', `${list}\n${listLines('00001', 1, 27)}\n`, [], /line 7: NTLM among SHA-1 hashes/],
    ['has an overlong line', `${list}\n${'A'.repeat(2 ** 21)}`, [], /longer than the limit/],
    ['is a cut archive', gzipSync(list).subarray(0, -10), [], /incomplete gzip archive/],
    ['ends inside a hash', list.slice(0, -10), [], /ends in the middle of line 6/],
    ['is UTF-16', Buffer.from(BOM + list, 'utf16le'), [], /Save it as UTF-8/],
    ['crowds one range', crowded.join('\n'), [], /limit of 200,000 hashes start with 00001/],
    ['holds hashes but is called plain', list, ['--plain'], /Leave out --plain/],
    ['is an empty word list', '\n\n', ['--plain'], /not a word list/],
  ])('because it %s covers nothing', async (_, stdin, options, message) => {
    const { code, stderr } = await gateway.cli(['import', 'passwords', '-', ...options], { stdin });
    expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringMatching(message) });
    expect(stderr).not.toContain('hunter2');
    expect(await rangeAt(gateway, '00001')).toBe(503);
  });
});

describe('a list that is larger than what is held in memory', () => {
  const prefixes = Array.from({ length: 300 }, (_, index) => String(10_000 + index));
  const suffixes = rangeLines('any', 2000);
  const list = (lines: string[]) => prefixes.map((prefix) => `${prefix}${lines.join(`\n${prefix}`)}\n`).join('');
  const ranges = (gateway) => Promise.all(prefixes.map((prefix) => rangeAt(gateway, prefix)));

  test('survives a kill, which leaves no half range to be served', async () => {
    const gateway = await gatewayForTest();
    const child = gateway.spawn(['import', 'passwords', '-']);
    // Standard input stays open, so the import cannot finish.
    child.stdin.on('error', () => undefined).write(list(suffixes));
    const stored = () => gateway.domain.passwords.store.sizeOf({ type: 'sha1', prefix: 0x10000 });
    await expect.poll(stored, { timeout: 20_000 }).toBe(2000);
    child.kill('SIGKILL');
    await once(child, 'exit');
    expect(await rangeAt(gateway, '10000')).toBe(503);
    await gateway.run(['import', 'passwords', await gateway.file('list', list(suffixes))]);
    expect(new Set(await ranges(gateway))).toEqual(new Set([suffixes.join('\r\n')]));
  });

  test('is sorted on disk if its order breaks, and leaves no scratch files', async () => {
    const gateway = await gatewayForTest();
    const path = await gateway.file('list', list(suffixes.slice(1000)) + list(suffixes.slice(0, 1000)));
    expect(await gateway.run(['import', 'passwords', path])).toBe('600,000 added, 0 changed, 0 unchanged, 0 skipped');
    expect(new Set(await ranges(gateway))).toEqual(new Set([suffixes.join('\r\n')]));
    expect(await readdir(join(gateway.env.HEXGATE_DATA, 'scratch', hostname()))).toEqual([]);
  });
});

test('a word list is hashed both ways, exactly as it stands, apart from lines that are not UTF-8', async () => {
  const gateway = await gatewayForTest();
  const list = Buffer.concat([
    Buffer.from(`${BOM}password\r\n\r\n spaced \r\n`),
    Buffer.from('caf\xe9\r\npassword', 'latin1'),
  ]);
  expect(await gateway.run(['import', 'passwords', '-', '--plain'], list)).toBe(
    '4 added, 0 changed, 2 unchanged, 1 skipped\n  line 4: not UTF-8\nSpaces at the ends of a line are part of the password. Lines with them: 1.',
  );
  expect(await rangeAt(gateway, '5BAA6')).toBe('1E4C9B93F3F0682250B6CF8331B7EE68FD8:2');
  expect(await rangeAt(gateway, '8846F?mode=ntlm')).toBe('7EAEE8FB117AD06BDD830B7586C:2');
  expect(await rangeAt(gateway, sha1(' spaced ').slice(0, 5))).toBe(`${sha1(' spaced ').slice(5)}:1`);
});

describe('a folder', () => {
  test('covers the ranges that it delivers whole, and reports the rest', async () => {
    const gateway = await gatewayForTest();
    const folder = await folderOf(gateway, {
      '00000.txt': BOM + rangeText('00000', 2),
      '00001.txt': '',
      '00002.txt': rangeText('00002', 2).slice(0, -5),
      '00003.txt': listLines('00004', 2).join('\n'),
      '00005.txt.gz': gzipSync(rangeText('00005', 2)).subarray(0, -9),
      '0000a.txt.gz': gzipSync(`${A}:0\n${rangeLines('0000A', 2).toReversed().join('\n')}\n`),
      'notes.md': 'Downloaded on Monday',
      'sha1.index': '00000\t"0x8DC"\n',
    });
    expect((await gateway.run(['import', 'passwords', folder])).split('\n')).toEqual([
      '4 added, 0 changed, 0 unchanged, 5 skipped',
      '  00001.txt: it has no hashes',
      '  00002.txt: 00002.txt is incomplete: it ends in the middle of line 2.',
      '  00003.txt: it has hashes of another prefix than its name',
      '  00005.txt.gz: 00005.txt.gz is a damaged or incomplete gzip archive (unexpected end of file).',
      '  notes.md: expected a file named after a prefix, like 21BD1.txt',
      '1,048,574 of the 1,048,576 SHA-1 prefixes are missing.',
    ]);
    const answers = ['00000', '00001', '00002', '00004', '0000A', '00000?mode=ntlm'].map((at) => rangeAt(gateway, at));
    expect(await Promise.all(answers)).toEqual([rangeText('00000', 2), 503, 503, 503, rangeText('0000A', 2), 503]);
  });

  test('without ranges is refused', async () => {
    const gateway = await gatewayForTest();
    const { code, stderr } = await gateway.cli(['import', 'passwords', await folderOf(gateway, { 'a.csv': 'a,b' })]);
    expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining('not a set of password ranges') });
  });

  test('may be given one file at a time', async () => {
    const gateway = await gatewayForTest();
    await gateway.run(['import', 'passwords', await gateway.file('ABCDE.txt', rangeText('ABCDE', 2, 27))]);
    expect(await rangeAt(gateway, 'ABCDE?mode=ntlm')).toBe(rangeText('ABCDE', 2, 27));
    expect(await rangeAt(gateway, 'ABCDF?mode=ntlm')).toBe(503);
  });
});
