import { once } from 'node:events';
import { gzipSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import { gatewayForTest } from '../support/gateway.ts';
import { block, feedOf, lines, pool, share, stillClock } from '../support/mining.ts';

async function importer(options = { clock: stillClock() }) {
  const gateway = await gatewayForTest(options);
  return {
    gateway,
    load: (content) => gateway.cli(['import', 'mining', '-'], { stdin: content }),
    report: (content) => gateway.run(['import', 'mining', '-'], content),
    shares: async () => (await gateway.get('/etc/api/v3/miner/workers/ann')).body.results[0]?.shares,
  };
}

const FILE = lines([pool(), share(), share()]);

test('a file counts once, however it is saved, and only its new part after it has grown', async () => {
  const { report, shares } = await importer();
  expect(await report(FILE)).toBe('3 added, 0 changed, 0 unchanged, 0 skipped');
  expect(await report(gzipSync(`\uFEFF${FILE.replaceAll('\n', '\r\n\r\n').trimEnd()}`))).toBe(
    '0 added, 0 changed, 3 unchanged, 0 skipped',
  );
  expect(await report(FILE + lines([share(), pool({ fee: 0.02 })]))).toBe('1 added, 1 changed, 3 unchanged, 0 skipped');
  expect(await report(FILE)).toBe('0 added, 0 changed, 3 unchanged, 0 skipped');
  expect(await shares()).toBe(3);
});

test('another file with the same first line counts in full', async () => {
  const { report, shares } = await importer();
  await report(FILE);
  expect(await report(lines([pool(), share({ count: 5 })]))).toBe('1 added, 0 changed, 1 unchanged, 0 skipped');
  expect(await shares()).toBe(7);
});

test('importing a file again does not undo what a feed has changed since', async () => {
  const { gateway, report } = await importer();
  const file = lines([pool(), block({ status: 'confirmed' })]);
  await report(file);
  await (await feedOf(gateway)).send(block({ status: 'orphaned' }));
  await report(file);
  expect((await gateway.get('/etc/api/v1/pool/blocks')).body.results).toMatchObject([{ status: 'orphaned' }]);
});

test.each([
  ['an edited', lines([pool({ fee: 0.03 }), share(), share()])],
  ['a shorter', lines([pool(), share()])],
])('%s copy of an imported file is refused', async (_, copy) => {
  const { load, shares } = await importer();
  await load(FILE);
  expect(await load(copy)).toMatchObject({ code: 1, stderr: expect.stringContaining('would count twice') });
  expect(await shares()).toBe(2);
});

const SHARES = [1, 2, 3].map((difficulty) => share({ difficulty }));

test.each([
  ['changed', [share({ address: 'bo' }), ...SHARES.slice(1)]],
  ['removed', SHARES.slice(1)],
  ['put behind another', [share({ address: 'bo' }), ...SHARES]],
])('a copy whose first share was %s is refused', async (_, copy) => {
  const { load, shares } = await importer();
  await load(lines([pool(), ...SHARES]));
  expect((await load(lines([pool(), ...copy]))).stderr).toContain('would count twice');
  expect(await shares()).toBe(3);
});

test('a file may grow by shares that repeat its opening, and the next file may begin with its last share', async () => {
  const { report, shares } = await importer();
  await report(lines([pool(), ...SHARES]));
  await report(lines([pool(), ...SHARES, ...SHARES]));
  await report(lines([SHARES[2], share({ difficulty: 4 })]));
  expect(await shares()).toBe(8);
});

test('an import stops at a bad line, and goes on from there once it is corrected', async () => {
  const { load, report, shares } = await importer();
  expect(await load(FILE + lines([share({ difficulty: 'high' }), share()]))).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Line 4, difficulty: expected a number'),
  });
  expect(await report(FILE + lines([share(), share()]))).toBe('2 added, 0 changed, 3 unchanged, 0 skipped');
  expect(await shares()).toBe(4);
});

test('a last line that is still being written waits for the next import', async () => {
  const { report, shares } = await importer();
  expect(await report(FILE.slice(0, -20))).toContain('The last line is unfinished');
  await report(FILE);
  expect(await shares()).toBe(2);
});

test.each([
  ['coin,address\netc,ann\n', 'Line 1: expected one whole JSON object on each line. Nothing was changed.'],
  ['', 'The file has no events. Nothing was changed.'],
  [lines([share()]), 'Line 1, coin: no pool has the slug etc'],
])('a file of the wrong kind, %j, changes nothing', async (content, message) => {
  const { gateway, load } = await importer();
  expect(await load(content)).toMatchObject({ code: 1, stderr: expect.stringContaining(message) });
  expect(await gateway.data('{ pools { id } }')).toEqual({ pools: [] });
});

test('an import that is killed halfway is finished by two more at once, and nothing counts twice', {
  timeout: 90_000,
}, async () => {
  const { gateway } = await importer({});
  const time = Date.now() / 1000 - 3600;
  const miners = 4000;
  const file = await gateway.file(
    'events',
    lines([pool(), ...Array.from({ length: miners }, (_, n) => share({ address: `m${n}`, time }))]),
  );
  const child = gateway.spawn(['import', 'mining', file]);
  const exit = once(child, 'exit');
  const { db } = gateway.domain.mining.store;
  await vi.waitUntil(() => db.selectFrom('mining_miners').select('id').limit(1).executeTakeFirst(), {
    timeout: 60_000,
    interval: 2,
  });
  child.kill('SIGKILL');
  await exit;

  await Promise.all([1, 2].map(() => gateway.run(['import', 'mining', file])));
  const { pool: found } = await gateway.data('{ pool(coin: "etc") { summary { acceptedShares } } }');
  expect(found.summary.acceptedShares).toBe(miners);
});
