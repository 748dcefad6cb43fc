import fs from 'node:fs/promises';
import { syncBuiltinESMExports } from 'node:module';
import { expect, onTestFinished, test, vi } from 'vitest';
import { gatewayForSuite, gatewayForTest } from '../support/gateway.ts';
import { folderOf, importList, listLines, rangeAt, rangeText } from './samples.ts';

const PREFIXES = ['00000', '00001', '00002'];
const LINES = PREFIXES.flatMap((prefix) => listLines(prefix, 100));

const origin = gatewayForSuite();

/** Returns the function that gives the real disk back. */
function leaveFree(bytes: number) {
  const statfs = vi.spyOn(fs, 'statfs').mockResolvedValue({ bavail: bytes, bsize: 1 });
  syncBuiltinESMExports();
  const restore = () => {
    statfs.mockRestore();
    syncBuiltinESMExports();
  };
  onTestFinished(restore);
  return restore;
}

test.each([
  ['a list', async (gateway) => ['import', 'passwords', await gateway.file('list', LINES.join('\n'))]],
  [
    'a folder',
    async (gateway) => {
      const files = Object.fromEntries(PREFIXES.map((prefix) => [`${prefix}.txt`, rangeText(prefix, 100)]));
      return ['import', 'passwords', await folderOf(gateway, files)];
    },
  ],
  [
    'a sync',
    async () => {
      await importList(origin, LINES);
      return ['sync', 'passwords', '--from', origin.url, '--prefixes', '00000-00002'];
    },
  ],
])('%s that would not fit on disk is refused before anything is stored', async (_, commandFor) => {
  // Only SQLite's disk can be seen.
  const gateway = await gatewayForTest({ env: { HEXGATE_DATABASE_URL: undefined } });
  const command = await commandFor(gateway);
  const makeRoom = leaveFree(5000);
  expect(await gateway.cli(command)).toMatchObject({ code: 1, stderr: expect.stringContaining('This needs about') });
  expect(await rangeAt(gateway, '00000')).toBe(503);
  makeRoom();
  expect(await gateway.run(command)).toMatch(/^300 added/);
});

test('a list out of order is refused if there is no room to sort it', async () => {
  const gateway = await gatewayForTest();
  const stdin = `${LINES.toReversed().join('\n')}\n`.repeat(2000);
  leaveFree(10e6);
  expect(await gateway.cli(['import', 'passwords', '-'], { stdin })).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/This needs about 17 MB in .*, which has 10 MB free\./),
  });
});
