import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { SECOND } from '../../src/domain/clock.ts';
import { importBreaches, publishedBreach } from '../support/catalogue.ts';
import { errorsOf } from '../support/gateway.ts';
import { proxyTo } from '../support/proxy.ts';
import { frontOf, json } from './front.ts';
import { miningOrigin } from './pools.ts';

const origin = miningOrigin();
const BALANCE = '/etc/api/v1/miner/balance/ann';
const TOO_MUCH = 64 * 2 ** 20 + 1;

/** The front has the index, which the origin lets it keep for three minutes. */
async function setUp(env = {}) {
  const parts = await frontOf(origin, 'MINING', env);
  await parts.front.get('/api/v1/index');
  parts.proxy.calls.length = 0;
  return parts;
}

test.each([
  ['an error', () => ({ status: 500 }), 'answered with status 500'],
  ['a 404', () => ({ status: 404 }), 'answered with status 404'],
  ['a dropped connection', () => 'drop', 'could not be read'],
  ['a web page', () => ({ status: 200, body: '<html>' }), 'not JSON'],
  ['an empty object', () => json({}), 'total: expected an amount'],
  ['an amount that is null', () => json({ total: null }), 'total: expected an amount'],
  ['an amount that is blank', () => json({ total: ' ' }), 'total: expected an amount'],
  ['too large an answer', () => ({ status: 200, body: Buffer.alloc(TOO_MUCH) }), 'more than 64 MB'],
  [
    'an answer that unpacks to too much',
    () => ({
      status: 200,
      headers: { 'content-encoding': 'gzip' },
      body: gzipSync(Buffer.alloc(TOO_MUCH), { level: 1 }),
    }),
    'more than 64 MB',
  ],
  ['a loop of redirects', () => ({ status: 302, headers: { location: BALANCE } }), 'redirects without end'],
])('%s is a 502, never a zero balance, and is not kept', async (_, fault, message) => {
  const { proxy, front } = await setUp();
  proxy.fault = fault;
  expect(await front.get(BALANCE)).toEqual({
    status: 502,
    body: { errors: { detail: [expect.stringContaining(message)] } },
  });
  proxy.fault = () => undefined;
  expect(await front.get(BALANCE)).toEqual(await origin.get(BALANCE));
});

test('silence is a 504', async () => {
  const { proxy, front } = await setUp({ HEXGATE_UPSTREAM_TIMEOUT_SECONDS: '1' });
  proxy.fault = () => 'hang';
  expect(await front.get(BALANCE)).toEqual({
    status: 504,
    body: { errors: { detail: ['The mining upstream did not answer within 1 s.'] } },
  });
});

test('local and upstream services answer one query, and a failure nulls only its own fields', async () => {
  const { proxy, front } = await setUp();
  await importBreaches(front, [publishedBreach('Local')]);
  proxy.fault = ({ path }) => (/^\/etc.*(topminers|balance)/.test(path) ? { status: 500 } : undefined);
  const result = await front.graphql(
    '{ latestBreach { name } pools { fee topMiners { address } } miner(coin: "etc", address: "ann") { id } }',
  );
  expect(result.data).toEqual({
    latestBreach: { name: 'Local' },
    pools: [
      { fee: 0.01, topMiners: null },
      { fee: 0.01, topMiners: [{ address: 'cy' }] },
    ],
    miner: null,
  });
  expect(errorsOf(result)).toEqual(
    Array(2).fill({ code: 'UPSTREAM_FAILED', message: 'The mining upstream answered with status 500.' }),
  );
});

test("one pool's failed info nulls just the fields that come from it", async () => {
  const { proxy, front } = await setUp();
  proxy.fault = ({ path }) => (path === '/etc/api/v1/pool/info' ? { status: 500 } : undefined);
  const details = 'minerCount feeType fee defaultPayout maxPayout modes isNiceHashSoloOnly blocksForMaturation';
  const query = `{ pools { coin { slug } hashrate ${details} servers { host } } }`;
  const [failed, other] = (await origin.data(query)).pools;
  const nulls = Object.fromEntries([...details.split(' '), 'servers'].map((name) => [name, null]));
  expect((await front.graphql(query)).data).toEqual({ pools: [{ ...failed, ...nulls }, other] });
});

describe('pauses', () => {
  test('are not cut short by a later answer that asks for less', async () => {
    const { proxy, front } = await setUp();
    const waits = ['30', '1'];
    Object.assign(proxy, { delayMs: 200, fault: () => ({ status: 429, headers: { 'retry-after': waits.shift() } }) });
    await Promise.all([front.get(BALANCE), front.get(`${BALANCE}e`)]);
    expect((await front.request(BALANCE)).headers.get('retry-after')).toBe('30');
  });

  test.each([
    [429, '30'],
    [503, '30'],
    [503, 'Tue, 10 Mar 2026 12:05:30 GMT'],
  ])('a %i with Retry-After: %s is honoured and passed on', async (status, retryAfter) => {
    const { proxy, front } = await setUp();
    proxy.fault = () => ({ status, headers: { 'retry-after': retryAfter } });
    await front.get(BALANCE);
    proxy.fault = () => undefined;
    front.clock.advance(29 * SECOND);
    const paused = await front.request(BALANCE);
    expect([paused.status, paused.headers.get('retry-after'), proxy.calls.length]).toEqual([502, '1', 1]);
    front.clock.advance(SECOND);
    expect((await front.get(BALANCE)).status).toBe(200);
  });

  test('five failures in a row stop the calls for five seconds, while kept answers still serve', async () => {
    const { proxy, front } = await setUp();
    proxy.fault = () => ({ status: 500 });
    for (let count = 0; count < 8; count++) await front.get(BALANCE);
    expect(proxy.calls).toHaveLength(5);
    expect((await front.get('/api/v1/index')).status).toBe(200);
    proxy.fault = () => undefined;
    front.clock.advance(5 * SECOND);
    expect((await front.get(BALANCE)).status).toBe(200);
  });
});

describe('redirects', () => {
  test('within the upstream are followed', async () => {
    const { proxy, front } = await setUp();
    proxy.fault = ({ path }) => (path === BALANCE ? { status: 301, headers: { location: `${BALANCE}/` } } : undefined);
    expect(await front.get(BALANCE)).toEqual(await origin.get(BALANCE));
  });

  test('to another server are not, so no key reaches it', async () => {
    const { proxy, front } = await frontOf(origin, 'BREACHES');
    const elsewhere = await proxyTo(origin.url);
    proxy.fault = ({ path }) => ({ status: 307, headers: { location: elsewhere.url + path } });
    const { status } = await front.get('/api/v3/breachedaccount/ann', { 'svc-api-key': '0'.repeat(32) });
    expect([status, elsewhere.calls]).toEqual([502, []]);
  });
});

describe('a public answer', () => {
  const TOTAL = '{ miner(coin: "etc", address: "ann") { balance { total } } }';

  test.each([
    [{}, 10],
    [{ 'cache-control': 'max-age=60' }, 60],
    [{ 'cache-control': 'max-age=60, s-maxage=40', age: '15' }, 25],
    [{ date: 'Tue, 10 Mar 2026 12:00:00 GMT', expires: 'Tue, 10 Mar 2026 12:00:20 GMT' }, 20],
  ])('with the headers %j is kept for %i seconds', async (headers, seconds) => {
    const { proxy, front } = await setUp();
    const total = async () => (await front.data(TOTAL)).miner.balance.total;
    proxy.headers = headers;
    await total();
    proxy.rewrite = (body) => ({ ...body, total: 7 });
    front.clock.advance((seconds - 1) * SECOND);
    expect([await total(), await total(), await total()]).toEqual(Array(3).fill('95.75'));
    front.clock.advance(SECOND);
    expect(await total()).toBe('7');
  });

  test.each(['no-store', 'no-cache', 'private, max-age=60', 'max-age=0'])(
    'marked %s is kept nowhere',
    async (control) => {
      const { proxy, front, paths } = await setUp();
      proxy.headers = { 'cache-control': control };
      for (let count = 0; count < 5; count++) await front.data(TOTAL);
      expect(paths().filter((path) => path === BALANCE)).toHaveLength(5);
    },
  );
});

test('many calls share at most 32 kept-alive connections', async () => {
  const { proxy, front } = await setUp();
  proxy.delayMs = 20;
  await Promise.all(Array.from({ length: 100 }, (_, index) => front.get(BALANCE + index)));
  expect(proxy.calls).toHaveLength(100);
  expect(new Set(proxy.calls.map(({ connection }) => connection)).size).toBeLessThanOrEqual(32);
});

test.each(['..%2F..%2Fpool%2Finfo', 'a%3Fb%23c', '%00'])(
  'the address %s stays one segment of the path',
  async (address) => {
    const { front, paths } = await setUp();
    await front.get(`/etc/api/v1/miner/balance/${address}`);
    expect(paths()).toEqual([`/etc/api/v1/miner/balance/${address}`]);
  },
);
