import { expect, vi } from 'vitest';
import { SECOND } from '../../src/domain/clock.ts';
import { testClock } from './installation.ts';
import { keyFor, signedInUser } from './users.ts';

/** Five minutes into a bucket. */
export const NOW = Date.parse('2026-03-10T12:05:00Z');
export const stillClock = () => testClock(new Date(NOW).toISOString());
/** Unix seconds. */
export const minutesAgo = (minutes: number) => (NOW - minutes * 60_000) / SECOND;

/** With 600 hashes for a difficulty of 1, a bucket's hashrate is its accepted difficulty. */
export const pool = (more = {}) => ({
  type: 'pool',
  coin: 'etc',
  ticker: 'ETC',
  name: 'Classic',
  feeType: 'pps+',
  fee: 0.01,
  minpay: '0.1',
  defpay: '2',
  maxpay: '100',
  hashesPerDifficulty: 600,
  ...more,
});

const ofMiner = { coin: 'etc', address: 'ann', time: minutesAgo(10) };
export const share = (more = {}) => ({ type: 'share', ...ofMiner, difficulty: 30, ...more });
export const hashrate = (more = {}) => ({ type: 'hashrate', ...ofMiner, hashrate: 90, ...more });
export const reward = (more = {}) => ({ type: 'reward', ...ofMiner, id: 'r1', amount: '1', ...more });
export const payout = (more = {}) => ({
  type: 'payout',
  ...ofMiner,
  txid: 't1',
  amount: '1',
  status: 'FINISHED',
  ...more,
});
export const block = (more = {}) => ({
  type: 'block',
  ...ofMiner,
  hash: 'b1',
  height: 7,
  reward: '2.5',
  status: 'pending',
  ...more,
});

export const lines = (events) => events.map((event) => `${JSON.stringify(event)}\n`).join('');

export async function feedOf(gateway) {
  const key = await keyFor(gateway, await signedInUser(gateway), { feed: true });

  async function post(body: string, headers = {}) {
    const response = await gateway.request('/feeds/mining', {
      method: 'POST',
      body,
      headers: { 'x-api-key': key, ...headers },
    });
    return { status: response.status, body: await response.json() };
  }

  return {
    key,
    post,
    async send(...events) {
      expect(await post(lines(events.flat()))).toMatchObject({ status: 200 });
    },
  };
}

/** For figures of whole pools, which are published once a second. */
export const eventually = (check: () => Promise<unknown>) => vi.waitFor(check, { timeout: 10_000, interval: 50 });
