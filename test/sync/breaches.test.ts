import { beforeAll, expect, test, vi } from 'vitest';
import { importBreaches, publishedBreach } from '../support/catalogue.ts';
import { gatewayForSuite, gatewayForTest } from '../support/gateway.ts';
import { proxyTo } from '../support/proxy.ts';
import { signedInUser } from '../support/users.ts';

const PATHS = ['breaches', 'breaches?domain=orchard.example', 'breach/Lantern', 'latestbreach', 'dataclasses'];

const origin = gatewayForSuite();
beforeAll(() =>
  importBreaches(origin, [
    publishedBreach('Orchard', { Title: 'Örchard & Sons', DataClasses: ['Usernames'], Attribution: 'A reader' }),
    publishedBreach('Lantern', { AddedDate: '2020-06-02T00:00:01Z', IsSensitive: true, IsMalware: true }),
    publishedBreach('Quarry', { Domain: '', IsSpamList: true }),
  ]),
);

const answers = (gateway) => Promise.all(PATHS.map((path) => gateway.get(`/api/v3/${path}`)));
const sync = (from, ...more) => ['sync', 'breaches', '--from', from, ...more];

async function feedsOf(gateway) {
  const { headers } = await signedInUser(gateway, { admin: true });
  return async () => (await gateway.data('{ feeds { name lastSuccessAt lastError } }', {}, headers)).feeds;
}

test('mirrors a catalogue to equal answers through failures and attributes that it does not know', async () => {
  const [mirror, proxy] = [await gatewayForTest(), await proxyTo(origin.url)];
  const faults = [
    { status: 429, headers: { 'retry-after': '0' } },
    'drop',
    { status: 200, body: '[{"Name": "Orch' },
    { status: 502 },
  ];
  proxy.fault = () => faults.shift();
  proxy.rewrite = (breaches) => breaches.map((breach) => ({ ...breach, Severity: { level: 3 } }));
  expect(await mirror.run(sync(proxy.url))).toBe('3 added, 0 changed, 0 unchanged, 0 skipped');
  expect(await answers(mirror)).toEqual(await answers(origin));
  expect(await mirror.run(sync(`${proxy.url}/api/v3/breaches`))).toBe('0 added, 0 changed, 3 unchanged, 0 skipped');
});

test('never clears a sensitive or retired flag that was set here, and removes no breach', async () => {
  const mirror = await gatewayForTest();
  await importBreaches(mirror, [
    publishedBreach('Orchard', { IsSensitive: true }),
    publishedBreach('Quarry', { IsRetired: true }),
    publishedBreach('Local'),
  ]);
  await mirror.run(sync(origin.url));
  const breach = async (name) => (await mirror.get(`/api/v3/breach/${name}`)).body;
  expect(await breach('Orchard')).toMatchObject({ Title: 'Örchard & Sons', IsSensitive: true });
  expect(await breach('Quarry')).toMatchObject({ IsSpamList: true, IsRetired: true });
  expect(await breach('Local')).toEqual(publishedBreach('Local'));
});

test('changes nothing when the source sends something else, and records why', async () => {
  const [mirror, proxy] = [await gatewayForTest(), await proxyTo(origin.url)];
  proxy.rewrite = () => [{ id: 1 }];
  const reason = expect.stringContaining('This is not a breach catalogue');
  expect(await mirror.cli(sync(proxy.url))).toEqual({ code: 1, stdout: '', stderr: reason });
  expect((await mirror.get('/api/v3/breaches')).body).toEqual([]);
  expect(await (await feedsOf(mirror))()).toEqual([{ name: 'sync breaches', lastSuccessAt: null, lastError: reason }]);
});

test('follows until it is interrupted', async () => {
  const [mirror, interrupt] = [await gatewayForTest(), new AbortController()];
  const feeds = await feedsOf(mirror);
  const running = mirror.cli(sync(origin.url, '--follow'), { signal: interrupt.signal });
  await vi.waitFor(async () => expect(await feeds()).toMatchObject([{ lastSuccessAt: expect.any(String) }]), 10_000);
  interrupt.abort();
  expect(await running).toMatchObject({ code: 0, stdout: '3 added, 0 changed, 0 unchanged, 0 skipped\n' });
  expect(await answers(mirror)).toEqual(await answers(origin));
});
