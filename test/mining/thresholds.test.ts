import { expect, test } from 'vitest';
import { errorsOf, gatewayForTest } from '../support/gateway.ts';
import { feedOf, minutesAgo, pool, share, stillClock } from '../support/mining.ts';
import { signedInUser } from '../support/users.ts';

const [BUSIEST, OTHER, YESTERDAYS] = ['192.0.2.1', '192.0.2.2', '192.0.2.3'];
const UPDATE = `mutation ($input: MinerThresholdInput!) {
  minerThresholdUpdate(input: $input) { miner { balance { threshold } } userErrors { field message } } }`;

async function withMiner() {
  const gateway = await gatewayForTest({ clock: stillClock(), env: { HEXGATE_TRUST_PROXY: '127.0.0.1' } });
  const feed = await feedOf(gateway);
  await feed.send(
    pool(),
    share({ worker: 'big', ip: `::ffff:${BUSIEST}`, difficulty: 100, time: minutesAgo(600) }),
    share({ worker: 'small', ip: OTHER }),
    share({ worker: 'old', ip: YESTERDAYS, difficulty: 9000, time: minutesAgo(25 * 60) }),
  );
  async function update(body, { address = 'ann', from = '198.51.100.1' } = {}) {
    const response = await gateway.request(`/etc/api/v1/miner/settings/${address}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'x-forwarded-for': from },
      body: JSON.stringify(body),
    });
    return { status: response.status, body: await response.json() };
  }
  return {
    gateway,
    feed,
    update,
    statusFor: async (ip, more) => (await update({ threshold: '5', ip_address: ip }, more)).status,
  };
}

test('only the IP address of the busiest worker of the last day sets the threshold', async () => {
  const { gateway, statusFor } = await withMiner();
  expect([
    await statusFor(OTHER),
    await statusFor(YESTERDAYS),
    await statusFor(BUSIEST, { address: 'nobody' }),
  ]).toEqual([403, 403, 403]);
  expect((await gateway.get('/etc/api/v1/miner/settings/ann')).body).toEqual({ threshold: '2' });
  expect(await statusFor(BUSIEST)).toBe(200);
  expect((await gateway.get('/etc/api/v1/miner/settings/ann')).body).toEqual({ threshold: '5' });
});

test('a bad update names every field at fault', async () => {
  const { update } = await withMiner();
  const errors = { threshold: ['A valid number is required.'], ip_address: ['A valid IPv4 address is required.'] };
  expect(await update({ threshold: 'much', ip_address: '::1' })).toEqual({ status: 400, body: { errors } });
  expect(await update({})).toEqual({ status: 400, body: { errors } });
  expect(await update({ threshold: '100.000000000000000001', ip_address: BUSIEST })).toEqual({
    status: 400,
    body: { errors: { threshold: ['The threshold must be from 0.1 to 100.'] } },
  });
});

test('wrong guesses are limited for each caller and each miner, and right ones are not', async () => {
  const { statusFor } = await withMiner();
  const statuses = async (count, ip, from) =>
    (await Promise.all(Array.from({ length: count }, () => statusFor(ip, { from })))).sort();
  for (let count = 0; count < 12; count++) expect(await statusFor(BUSIEST)).toBe(200);
  expect(await statuses(11, OTHER, '198.51.100.1')).toEqual([...Array(10).fill(403), 429]);
  expect(await statuses(10, OTHER, '198.51.100.2')).toEqual(Array(10).fill(403));
  expect(await statusFor(BUSIEST, { from: '198.51.100.3' })).toBe(429);
});

test('in GraphQL an administrator needs no IP address, and a feed reads each change once', async () => {
  const { gateway, feed } = await withMiner();
  const input = { coin: 'etc', address: 'ann', threshold: '7.5' };
  const changesAfter = async (position) =>
    (await gateway.get(`/feeds/mining/thresholds?after=${position}`, { 'x-api-key': feed.key })).body;

  expect((await gateway.data(UPDATE, { input })).minerThresholdUpdate).toEqual({
    miner: null,
    userErrors: [{ field: 'ipAddress', message: 'A valid IPv4 address is required.' }],
  });
  expect(errorsOf(await gateway.graphql(UPDATE, { input: { ...input, ipAddress: OTHER } }))).toMatchObject([
    { code: 'FORBIDDEN' },
  ]);
  await gateway.data(UPDATE, { input: { ...input, threshold: 3, ipAddress: BUSIEST } });
  const { position } = await changesAfter(0);

  const admin = await signedInUser(gateway, { admin: true });
  expect((await gateway.data(UPDATE, { input }, admin.headers)).minerThresholdUpdate).toEqual({
    miner: { balance: { threshold: '7.5' } },
    userErrors: [],
  });
  const next = await changesAfter(position);
  expect(next.changes).toEqual([{ ...input, changedAt: '2026-03-10T12:05:00.000Z' }]);
  expect(await changesAfter(next.position)).toEqual({ position: next.position, changes: [] });
});
