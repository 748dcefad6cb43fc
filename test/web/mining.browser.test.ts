import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { expectText } from '../support/browser.ts';
import { gatewayForTest } from '../support/gateway.ts';
import { testClock } from '../support/installation.ts';
import { signedInUser } from '../support/users.ts';
import { consoleForSuite } from './console.ts';

const ADDRESS = 'tin:q+w/e';
const RIG_IP = '203.0.113.7';
const coin = 'tin';
const time = '2026-03-01T11:55:00Z';
const POOL = {
  type: 'pool',
  coin,
  ticker: 'TIN',
  name: 'Tin',
  feeType: 'pps',
  fee: 0.01,
  minpay: '1',
  defpay: '5',
  maxpay: '50',
  hashesPerDifficulty: 1e12,
};
const share = (overrides = {}) => ({
  type: 'share',
  coin,
  address: ADDRESS,
  time,
  difficulty: 3600,
  worker: 'attic',
  ip: RIG_IP,
  ...overrides,
});

const open = consoleForSuite();

async function mining() {
  const gateway = await gatewayForTest({ clock: testClock('2026-03-01T12:05:00Z') });
  const feed = (...events) =>
    gateway.run(
      ['import', 'mining', '-'],
      events.map((event) => JSON.stringify({ coin, address: ADDRESS, time, ...event })).join('\n'),
    );
  await gateway.run(['import', 'mining', '-'], JSON.stringify(POOL));
  await feed(
    share(),
    { type: 'reward', id: 'r1', amount: '3.5' },
    { type: 'payout', txid: 'tx1', amount: '1.25', status: 'FINISHED' },
  );
  return { gateway, feed, path: `/pools/${coin}/miners/${encodeURIComponent(ADDRESS)}` };
}

test('a visitor goes from the pools to a miner, reads its charts and downloads its payouts', async () => {
  const { gateway } = await mining();
  const { page, section, follow, fill, press, sees } = await open(gateway, '/pools', undefined, {
    timezoneId: 'Asia/Tokyo',
  });
  await sees(/2 TH\/s\s+1\s+1\s+1% PPS\+/);
  await follow('Tin');
  await fill({ 'Your wallet address': ` ${ADDRESS} ` });
  await press('Open');
  await sees(/Confirmed\s+2.25 TIN.*attic.*tx1/s);
  await expectText(section('Hashrate'), /8:50\sPM · 6 TH\/s/);
  await expectText(section('Daily rewards in TIN'), 'Mar 1, 2026 · 3.5');
  await follow('Week');
  async function readingNearStart() {
    await page.getByRole('img', { name: 'Hashrate over time' }).click({ position: { x: 100, y: 100 } });
    return section('Hashrate').innerText();
  }
  await expect.poll(readingNearStart).toMatch(/Feb 2[23], 2026.* 0 H\/s/);
  const [download] = await Promise.all([page.waitForEvent('download'), follow('Download CSV')]);
  expect(await text(await download.createReadStream())).toMatch(/^date,tx_id,address,amount\s+.*,tx1,.*,1.25/);
});

test("a miner's page follows new work and rewards, and leaves what is being typed alone", async () => {
  const { gateway, feed, path } = await mining();
  const { page, fill, sees } = await open(gateway, path);
  await sees('Live');
  await fill({ Threshold: '7' });
  await feed(share({ worker: 'cellar' }), { type: 'reward', id: 'r2', amount: '1' });
  await sees(/Confirmed\s+3.25 TIN.*2 workers.*cellar/s);
  expect(await page.getByLabel('Threshold').inputValue()).toBe('7');
});

test('an unknown miner appears with its first share, though the stream and a read have failed', async () => {
  const { gateway, feed } = await mining();
  const { page, fill, press, sees } = await open(gateway, `/pools/${coin}`);
  let cut = 'subscription';
  await page.route('/graphql', (route) =>
    route.request().postDataJSON().query.startsWith(cut) ? route.abort() : route.fallback(),
  );
  await fill({ 'Your wallet address': 'newcomer' });
  await press('Open');
  await sees(/Connecting.*The pool does not know newcomer/s);
  cut = 'query';
  await sees(/Live.*The server could not be reached/s);
  await page.unrouteAll();
  await feed(share({ address: 'newcomer' }));
  await sees('1 worker\n');
});

test('a stream that ends with an error, as it does when an upstream fails, is opened again', async () => {
  const { gateway } = await mining();
  const { page, follow, sees } = await open(gateway, '/pools');
  const body = 'event: next\ndata: {"errors":[{"message":"Away."}]}\n\nevent: complete\ndata:\n\n';
  let streams = 0;
  await page.route('/graphql', (route) =>
    route.request().postDataJSON().query.startsWith('subscription') && ++streams === 1
      ? route.fulfill({ contentType: 'text/event-stream', body })
      : route.fallback(),
  );
  await follow('Tin');
  await sees('Live');
  expect(streams).toBe(2);
});

test("the threshold is set only with the busiest worker's IP address", async () => {
  const { gateway, path } = await mining();
  const { page, fill, press, sees } = await open(gateway, path);
  await fill({ Threshold: '4.5', 'IP address of your busiest worker': '203.0.113.8' });
  await press('Set threshold');
  await expectText(page.getByRole('alert'), /IP address/);
  await fill({ 'IP address of your busiest worker': RIG_IP });
  await press('Set threshold');
  await sees('2.25 TIN of 4.5 TIN');
  expect(await page.getByRole('progressbar').getAttribute('value')).toBe('50');
});

test('a watched miner is in the overview until it is let go', async () => {
  const { gateway, path } = await mining();
  const { follow, press, sees } = await open(gateway, path, await signedInUser(gateway));
  await press('Watch');
  await sees('Stop watching');
  await follow('Overview');
  await sees(/Tin\s+2 TH\/s\s+2.25 TIN/);
  await follow(ADDRESS);
  await press('Stop watching');
  await sees(/^Watch$/m);
  await follow('Overview');
  await sees('to watch it here');
});
