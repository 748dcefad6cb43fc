import { beforeAll, expect } from 'vitest';
import { gatewayForSuite } from '../support/gateway.ts';
import { block, eventually, feedOf, minutesAgo, payout, pool, reward, share, stillClock } from '../support/mining.ts';

export const RIG_IP = '192.0.2.7';
const times = (count: number, make) => Array.from({ length: count }, (_, index) => make(index));

/** Two pools. In `etc`, ann mines with three rigs and has a fourth offline, and bob has left, paid in full. */
export function miningOrigin() {
  const origin = gatewayForSuite({ clock: stillClock() });
  beforeAll(async () => {
    const servers = [3333, 4444].map((port) => ({ host: 'etc.pool.example', port }));
    const reading = { coin: 'etc', time: minutesAgo(30) };
    await (await feedOf(origin)).send(
      pool({ algo: 'Etchash', launchYear: 2016, commission: { SOLO: 0.02 }, blockTime: 13.5, servers }),
      pool({ coin: 'kas', ticker: 'KAS', name: 'Kaspa', feeType: 'prop' }),
      share({ worker: 'rig', difficulty: 3e21, ip: RIG_IP, software: 'Drill' }),
      share({ worker: 'rig', scheme: 'solo', count: 4 }),
      share({ worker: 'a/b +c' }),
      share({ worker: 'gone', time: minutesAgo(2000) }),
      share({ coin: 'kas', address: 'cy' }),
      reward({ amount: '100.25' }),
      reward({ id: 'r2', amount: '0.5', block: 'b0' }),
      times(40, (n) => payout({ txid: `t${n}`, amount: '0.125', time: minutesAgo(100 + n) })),
      times(20, (n) =>
        block({
          hash: `b${n}`,
          height: 99 - n,
          time: minutesAgo(20 + n),
          worker: 'rig',
          effort: 0.5,
          scheme: n % 2 ? 'solo' : 'pps',
        }),
      ),
      reward({ id: 'r3', address: 'bob', amount: '1.000000000000000001' }),
      payout({ address: 'bob', amount: '1.000000000000000001' }),
      { type: 'price', ...reading, price: 20.5 },
      { type: 'price', coin: 'kas', time: minutesAgo(3000), price: 0.1 },
      { type: 'network', ...reading, hashrate: 1e14, difficulty: 2e15, height: 99 },
    );
    await eventually(async () => expect((await origin.get('/api/v1/index')).body.etc.workers).toBe(3));
  });
  return origin;
}

function loosened(value) {
  if (typeof value === 'number') return String(value);
  if (Array.isArray(value)) return value.map(loosened);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, loosened(inner)]));
}

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([name, value]) => [name, change(value)]));
const inResults = (change) => (page) => ({ ...page, next: null, results: page.results.map(change) });

const LIVE_SHAPES = {
  '/index': (index) => mapValues(index, (entry) => ({ ...entry, commission: { ...entry.commission, PPLNS: 0.5 } })),
  '/workers/': inResults(({ hashrate, shares, ...worker }) => ({
    ...worker,
    avg_hashrate_30m: hashrate,
    valid: shares,
    status: 'online',
  })),
  '/reward-chart/': (points) => points.map(({ date, reward }) => ({ timestamp: date * 1000, reward })),
  '/net/stats/': (stats) =>
    mapValues(stats, (points) => points.map(({ difficulty, ...point }) => ({ ...point, net_difficulty: difficulty }))),
  '/payouts/[^/]+$': inResults(({ received, date, ...payout }) => ({
    ...payout,
    amount: received,
    date: new Date(date * 1000).toISOString(),
  })),
  '/pool/info': (info) => {
    const urls = info.servers.map(({ host, port }) => `${host}:${port}`);
    return {
      ...info,
      fee_type: info.fee_type.toUpperCase(),
      commission: { [info.fee_type.toUpperCase()]: info.commission },
      servers: { urls: urls.slice(0, 1), ssl_urls: urls.slice(1) },
      block_reward: 2.5,
    };
  },
};

/** Rewrites an answer of ours to what clients of the live API report. */
export function asLiveServer(body, path: string) {
  const [, change] = Object.entries(LIVE_SHAPES).find(([pattern]) => path.match(pattern)) ?? [];
  return loosened(change ? change(body) : body);
}
