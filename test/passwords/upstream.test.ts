import { beforeAll, describe, expect, test } from 'vitest';
import { MINUTE } from '../../src/domain/clock.ts';
import { PasswordRangeDocument } from '../generated/graphql.ts';
import { errorsOf, gatewayForSuite, gatewayForTest } from '../support/gateway.ts';
import { proxyTo } from '../support/proxy.ts';
import { folderOf, importList, listLines, rangeAt, rangeText } from './samples.ts';

const PREFIXES = Array.from({ length: 128 }, (_, index) => index.toString(16).toUpperCase().padStart(5, '0'));
const SPAN = ['--prefixes', '00000-0007f'];

const origin = gatewayForSuite();
beforeAll(async () => {
  await importList(
    origin,
    PREFIXES.flatMap((prefix, index) => listLines(prefix, index % 4)),
  );
  await importList(origin, listLines('00001', 2, 27));
});

const allRanges = (gateway) => Promise.all(PREFIXES.map((prefix) => rangeAt(gateway, prefix)));
const unconditional = (proxy) => proxy.calls.filter(({ headers }) => !headers['if-none-match']).map(({ path }) => path);

describe('sync passwords', () => {
  test('mirrors a span to equal answers through passing failures', async () => {
    const [mirror, proxy] = [await gatewayForTest(), await proxyTo(origin.url)];
    const faults = new Map([
      ['/range/00001', { status: 500 }],
      ['/range/00012', 'drop'],
      ['/range/00023', { status: 429, headers: { 'retry-after': '1' } }],
      ['/range/00031', { status: 200, headers: { 'content-md5': 'other' }, body: rangeText('00031', 9) }],
    ]);
    proxy.fault = ({ path }) => [faults.get(path), faults.delete(path)][0];
    expect((await mirror.run(['sync', 'passwords', '--from', `${proxy.url}/range/`, ...SPAN])).split('\n')).toEqual([
      '192 added, 0 changed, 0 unchanged, 0 skipped',
      '1,048,448 of the 1,048,576 SHA-1 prefixes are missing.',
    ]);
    expect(await allRanges(mirror)).toEqual(await allRanges(origin));
    expect([await rangeAt(mirror, '00080'), await rangeAt(mirror, '00001?mode=ntlm')]).toEqual([503, 503]);
    expect(new Set(proxy.calls.map(({ headers }) => headers['accept-encoding']))).toEqual(new Set(['gzip']));
  });

  test('asks only for changes the second time, and only of the same server', async () => {
    const [mirror, proxy] = [await gatewayForTest(), await proxyTo(origin.url)];
    const sync = (from) =>
      mirror.run(['sync', 'passwords', '--from', from, '--type', 'ntlm', '--prefixes', '00001-00002']);
    await sync(origin.url);
    await sync(proxy.url);
    expect(unconditional(proxy)).toHaveLength(2);
    await importList(origin, listLines('00002', 1, 27));
    expect(await sync(proxy.url)).toMatch(/^1 added, 0 changed, 2 unchanged/);
    expect(unconditional(proxy)).toHaveLength(2);
    expect(await rangeAt(mirror, '00002?mode=ntlm')).toBe(rangeText('00002', 1, 27));
  });

  test('goes past a prefix that keeps failing, fails, and fetches that prefix first the next time', async () => {
    const [mirror, proxy] = [await gatewayForTest(), await proxyTo(origin.url)];
    const command = ['sync', 'passwords', '--from', proxy.url, ...SPAN];
    proxy.fault = ({ path }) => (path === '/range/00071' ? { status: 404 } : undefined);
    expect(await mirror.cli(command)).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(/incomplete: 1 of its prefixes.*\n {2}00071: The source answered with status 404/),
    });
    expect([await rangeAt(mirror, '00071'), await rangeAt(mirror, '0007F')]).toEqual([503, rangeText('0007F', 3)]);
    proxy.fault = () => undefined;
    proxy.calls.length = 0;
    await mirror.run(command);
    expect(unconditional(proxy)).toEqual(['/range/00071']);
    expect(proxy.calls.findIndex(({ path }) => path === '/range/00071')).toBeLessThan(64);
  });

  test('keeps what it fetched when it is interrupted, and does not report success', async () => {
    const [mirror, proxy] = [await gatewayForTest(), await proxyTo(origin.url)];
    const interrupt = new AbortController();
    proxy.fault = ({ path }) => void (path === '/range/00028' && interrupt.abort());
    const { code } = await mirror.cli(['sync', 'passwords', '--from', proxy.url, ...SPAN], {
      signal: interrupt.signal,
    });
    expect(code).toBe(1);
    expect([await rangeAt(mirror, '00001'), await rangeAt(mirror, '0007F')]).toEqual([rangeText('00001', 1), 503]);
  });

  test('with --follow, keeps running after a pass until it is interrupted', async () => {
    const mirror = await gatewayForTest();
    const interrupt = new AbortController();
    const running = mirror.cli(['sync', 'passwords', '--from', origin.url, '--prefixes', '00003', '--follow'], {
      signal: interrupt.signal,
    });
    await expect.poll(() => rangeAt(mirror, '00003'), { timeout: 10_000 }).toBe(rangeText('00003', 3));
    interrupt.abort();
    expect(await running).toMatchObject({ code: 0, stdout: expect.stringMatching(/^3 added/) });
  });

  test.each([
    [['--from', 'ftp://127.0.0.1'], 'http:// or https://'],
    [['--from', 'http://127.0.0.1', '--prefixes', 'FFFFF-00000'], 'a first and a last'],
    [['--from', 'http://127.0.0.1', '--type', 'md5'], 'sha1, ntlm'],
  ])('refuses %j', async (options, message) => {
    const { code, stderr } = await origin.cli(['sync', 'passwords', ...options]);
    expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining(message) });
  });
});

describe('reading through an upstream', () => {
  async function front() {
    const proxy = await proxyTo(origin.url);
    return { proxy, gateway: await gatewayForTest({ env: { HEXGATE_PASSWORDS_UPSTREAM: proxy.url } }) };
  }

  test('fetches a range once, however many ask at a time', async () => {
    const { proxy, gateway } = await front();
    proxy.delayMs = 50;
    const answers = await Promise.all(Array.from({ length: 20 }, () => rangeAt(gateway, '00003')));
    expect(new Set(answers)).toEqual(new Set([rangeText('00003', 3)]));
    expect((await gateway.data(PasswordRangeDocument, { prefix: '00003' })).passwordRange).toHaveLength(3);
    expect(await rangeAt(gateway, '00001?mode=ntlm')).toBe(rangeText('00001', 2, 27));
    expect(proxy.calls.map(({ path }) => path)).toEqual(['/range/00003', '/range/00001?mode=ntlm']);
  });

  test('refreshes a stale range by its ETag, and serves it while the upstream fails', async () => {
    const { proxy, gateway } = await front();
    const later = () => {
      gateway.clock.advance(6 * MINUTE);
      return rangeAt(gateway, 'ABCDE');
    };
    await importList(origin, listLines('ABCDE', 1));
    expect([await later(), await later(), await rangeAt(gateway, 'ABCDE')]).toEqual(
      Array(3).fill(rangeText('ABCDE', 1)),
    );
    expect([proxy.calls.length, unconditional(proxy).length]).toEqual([2, 1]);
    await importList(origin, listLines('ABCDE', 2));
    expect(await later()).toBe(rangeText('ABCDE', 2));
    proxy.fault = () => ({ status: 500 });
    expect(await later()).toBe(rangeText('ABCDE', 2));
  });

  test('never asks for what local data covers', async () => {
    const { proxy, gateway } = await front();
    await gateway.run(['import', 'passwords', await folderOf(gateway, { '00003.txt': rangeText('00003', 1) })]);
    await importList(gateway, listLines('FFFFF', 1, 27));
    expect([await rangeAt(gateway, '00003'), await rangeAt(gateway, '00001?mode=ntlm')]).toEqual([
      rangeText('00003', 1),
      '',
    ]);
    expect(proxy.calls).toEqual([]);
  });

  test.each([
    ['an error', { status: 500 }],
    ['a 404', { status: 404 }],
    ['a 304 that was not asked for', { status: 304 }],
    ['a dropped connection', 'drop'],
    ['an empty page', { status: 200, headers: { 'content-type': 'text/html' } }],
    ['an empty answer', { status: 200, headers: { 'content-type': 'text/plain' } }],
    ['other text', { status: 200, body: 'Back soon' }],
    ['half a range', { status: 200, body: rangeText('00003', 3).slice(0, -9) }],
    ['the other hash type', { status: 200, body: rangeText('00003', 3, 27) }],
  ])('%s is a failure, never an empty range, and is not kept', async (_, fault) => {
    const { proxy, gateway } = await front();
    proxy.fault = () => fault;
    expect(await rangeAt(gateway, '00003')).toBe(502);
    expect(errorsOf(await gateway.graphql(PasswordRangeDocument, { prefix: '00003' }))).toMatchObject([
      { code: 'UPSTREAM_FAILED' },
    ]);
    proxy.fault = () => undefined;
    expect(await rangeAt(gateway, '00003')).toBe(rangeText('00003', 3));
  });
});
