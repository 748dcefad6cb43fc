import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { DAY, SECOND, systemClock } from '../../src/domain/clock.ts';
import { openDomain } from '../../src/domain/domain.ts';
import { BUCKET_MS, BUCKETS_A_DAY, bucketOf } from '../../src/domain/mining/buckets.ts';
import { EventBatch } from '../../src/domain/mining/ingest/batch.ts';
import { commitBatch } from '../../src/domain/mining/ingest/journal.ts';
import { readSettings } from '../../src/server/settings.ts';
import type { Bench } from './bench.ts';
import { type Call, graphqlCall } from './load.ts';
import { operation } from './operations.ts';
import { seededRandom } from './random.ts';

const POOLS = 20;
const MINERS = 20_000;
const PAYOUTS_A_MINER = 20;
const POSTS_A_SECOND = 10;
export const WORKERS = ['rig-1', 'rig-2', 'rig-3', 'rig-4', 'rig-5'];
export const SHARE_DIFFICULTY = 4096;

export interface BenchMiner {
  coin: string;
  address: string;
  number: number;
}

/** Everything in it follows from these, so that a peer can build the same data in its own tables. */
export interface MiningData {
  miners: BenchMiner[];
  /** The buckets in which every worker has mined, up to the one that is open. */
  buckets: number[];
  now: number;
}

const hashOf = (text: string): string => createHash('sha256').update(text).digest('hex');

/** 20,000 miners in 20 pools, with five workers each and a day of history, unless told otherwise. */
export function miningData(scale: number, days = 1): MiningData {
  const now = Date.now();
  const miners = Array.from({ length: Math.round(MINERS * scale) }, (_, number) => {
    return { coin: `coin${number % POOLS}`, address: `0x${hashOf(`miner ${number}`).slice(0, 40)}`, number };
  });
  const count = days * BUCKETS_A_DAY;
  return { miners, now, buckets: Array.from({ length: count }, (_, index) => bucketOf(now) - count + 1 + index) };
}

export function shareCount({ number }: BenchMiner, rig: number, bucket: number): number {
  return 20 + (number % 997) + ((number * 31 + rig * 17 + bucket * 13) % 23);
}

export function shareOf(miner: BenchMiner, rig: number, time: number, count?: number): object {
  const { coin, address } = miner;
  return {
    type: 'share',
    coin,
    address,
    worker: WORKERS[rig],
    time: Math.floor(time / SECOND),
    difficulty: SHARE_DIFFICULTY,
    count,
    software: 'Drill 1.9',
  };
}

export function poolEvents(): object[] {
  return Array.from({ length: POOLS }, (_, number) => ({
    type: 'pool',
    coin: `coin${number}`,
    ticker: `C${number}`,
    name: `Coin ${number}`,
    algo: 'SHA-256',
    feeType: 'pps+',
    fee: 0.01,
    minpay: '0.1',
    defpay: '1',
    maxpay: '1000',
  }));
}

/** One a day, newest first. They leave a balance of 0.5. */
export function payoutsOf({ coin, address, number }: BenchMiner, now: number) {
  return Array.from({ length: PAYOUTS_A_MINER }, (_, day) => {
    const time = Math.floor((now - day * DAY) / SECOND);
    return {
      type: 'payout',
      coin,
      address,
      txid: hashOf(`payout ${number} ${day}`),
      time,
      amount: '1.25',
      status: 'FINISHED',
    };
  });
}

function* otherEvents({ miners, now, buckets }: MiningData): Generator<object> {
  for (const miner of miners) {
    const common = { coin: miner.coin, address: miner.address, time: Math.floor(now / SECOND) - miner.number };
    yield* payoutsOf(miner, now);
    yield { type: 'reward', ...common, id: miner.number, amount: '25.5' };
    yield {
      type: 'block',
      ...common,
      hash: hashOf(miner.address),
      height: miner.number,
      reward: '3.125',
      status: 'confirmed',
    };
  }
  for (const { coin } of miners.slice(0, POOLS)) {
    for (const bucket of buckets) {
      const time = (bucket * BUCKET_MS) / SECOND;
      yield { type: 'price', coin, time, price: 100 + (bucket % 50) / 8 };
      yield { type: 'network', coin, time, hashrate: 7e20, difficulty: 1e14, height: bucket };
    }
  }
}

/** Stores the data through the domain, miner by miner, which is several times quicker than importing a log. */
export async function loadMining(bench: Bench, data = miningData(bench.scale), moreEnv = {}): Promise<MiningData> {
  const domain = await openDomain(readSettings({ ...bench.env, ...moreEnv }), systemClock);
  let batch = new EventBatch(domain.mining);
  const commit = async (): Promise<void> => {
    await commitBatch(domain.mining, batch);
    batch = new EventBatch(domain.mining);
  };
  for (const events of [poolEvents(), otherEvents(data)]) {
    for (const event of events) {
      batch.add(event, 0);
      if (batch.isFull) await commit();
    }
  }
  for (const miner of data.miners) {
    for (let rig = 0; rig < WORKERS.length; rig++) {
      for (const bucket of data.buckets)
        batch.add(shareOf(miner, rig, bucket * BUCKET_MS, shareCount(miner, rig, bucket)), 0);
    }
    if (batch.isFull) await commit();
  }
  await commit();
  await domain.storage.close();
  return data;
}

export function randomMiners({ miners }: MiningData, count = 20_000): BenchMiner[] {
  const random = seededRandom();
  return Array.from({ length: count }, () => miners[Math.floor(random() * miners.length)] as BenchMiner);
}

/** Each call's text is unique, so that no response cache can answer it, however few the miners. */
export function dashboardCalls(data: MiningData): Call[] {
  const query = operation('MinerDashboard');
  return randomMiners(data, 40_000).map(({ coin, address }, call) => graphqlCall(query, { coin, address, call }));
}

/** Posts shares of random workers to `url` for as long as `work` runs, and says how many arrived. */
export async function whileSharesArrive<Result>(
  bench: Bench,
  { url, data, perSecond = 5000 }: { url: string; data: MiningData; perSecond?: number },
  work: () => Promise<Result>,
): Promise<Result> {
  const email = `feed-${Date.now()}@example.com`;
  await bench.command(['user', 'create', email, '--password-stdin'], { stdin: hashOf(email) });
  const { stdout: key } = await bench.command(['key', 'create', '--user', email, '--feed']);
  const random = seededRandom(7);
  const began = performance.now();
  const size = perSecond / POSTS_A_SECOND;
  let isOver = false;
  let posts = 0;

  async function feed(): Promise<void> {
    for (; !isOver; await sleep(Math.max(0, began + (++posts * SECOND) / POSTS_A_SECOND - performance.now()))) {
      const shares = Array.from({ length: size }, () => {
        const miner = data.miners[Math.floor(random() * data.miners.length)] as BenchMiner;
        return JSON.stringify(shareOf(miner, Math.floor(random() * WORKERS.length), Date.now()));
      });
      const response = await fetch(`${url}/feeds/mining`, {
        method: 'POST',
        headers: { 'x-api-key': key },
        body: shares.join('\n'),
      });
      const answer = await response.text();
      if (!response.ok) throw new Error(`The feed was refused: ${answer}`);
    }
  }

  const [result] = await Promise.all([work().finally(() => (isOver = true)), feed()]);
  console.log(
    `${Math.round((posts * size * SECOND) / (performance.now() - began)).toLocaleString('en')} shares a second arrived.`,
  );
  return result;
}
