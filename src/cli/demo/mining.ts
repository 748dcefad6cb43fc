import { parseTonAddress } from '../../domain/addresses/ton-address.ts';
import { operator } from '../../domain/caller.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../domain/clock.ts';
import { BUCKET_MS, KEPT_DAYS } from '../../domain/mining/buckets.ts';
import { postEvents } from '../../domain/mining/ingest/post.ts';
import { watchMiner } from '../../domain/mining/watching.ts';
import { digestOf } from '../../domain/secrets.ts';
import type { Stage } from './stage.ts';
import { signedInVisitor } from './visitor.ts';

const COINS = [
  { coin: 'basalt', ticker: 'BSL', name: 'Basalt', algo: 'KawPow', feeType: 'pps+', rigRate: 9e9, price: 0.42 },
  { coin: 'geode', ticker: 'GEO', name: 'Geode', algo: 'SHA-256', feeType: 'prop', rigRate: 4e13, price: 3.1 },
  { coin: 'quartz', ticker: 'QTZ', name: 'Quartz', algo: 'Etchash', feeType: 'pps+', rigRate: 6e8, price: 27 },
];
type Coin = (typeof COINS)[number];
type Event = Record<string, unknown>;

const MINERS_A_POOL = 12;
const SOFTWARE = ['Pickaxe 2.4', 'Pickaxe 2.4', 'Drill 1.9', 'Sluice 0.7'];
const RENTED_RIGS = 22;
const RIG_IP = '192.0.2.10';
const LIVE_STEP_MS = 2 * SECOND;
const BLOCK_EVERY_MS = 3 * HOUR;
const MATURES_AFTER_MS = 20 * MINUTE;
const BLOCK_REWARD = 50;
const TOTAL_WEIGHT = (MINERS_A_POOL * (MINERS_A_POOL + 1)) / 2;

function hashOf(...parts: unknown[]): string {
  return digestOf(parts.join());
}

const ADDRESSES = new Map(
  COINS.map(({ coin }) => [
    coin,
    Array.from({ length: MINERS_A_POOL }, (_, miner) => {
      const hash = hashOf(coin, miner);
      return coin === 'geode' ? String(parseTonAddress(`0:${hash}`)?.nonBounceable.b64url) : `0x${hash.slice(0, 40)}`;
    }),
  ]),
);

function addressesOf({ coin }: Coin): string[] {
  return ADDRESSES.get(coin) ?? [];
}

/** Drifts around 1. */
function drift(time: number, phase: number): number {
  return 1 + 0.08 * Math.sin(time / (4 * HOUR) + phase) + 0.15 * Math.sin(time / (5 * DAY) + phase);
}

/** The multiples of `step` after `from`, up to `to`. */
function moments(from: number, to: number, step: number): number[] {
  const first = Math.floor(from / step) + 1;
  return Array.from({ length: Math.floor(to / step) - first + 1 }, (_, index) => (first + index) * step);
}

function poolEvent(pool: Coin): Event {
  return {
    ...pool,
    type: 'pool',
    launchYear: 2021,
    fee: 0.01,
    commission: { 'PPS+': 0.01, PROP: 0.01, SOLO: 0.005 },
    minpay: '1',
    defpay: '80',
    maxpay: '5000',
    blockTime: 60,
    blocksForMaturation: 20,
    directMining: true,
    servers: ['eu', 'us'].map((region) => ({ host: `${pool.coin}-${region}.pool.example`, port: 3333, region })),
    operatorAddresses: addressesOf(pool).slice(3, 4),
  };
}

/** The work of one step that ends at `time`. Without detail, one rig does all of a miner's work. */
function shares(
  pool: Coin,
  time: number,
  stepMs: number,
  { miners = MINERS_A_POOL, isDetailed = true, age = 0 } = {},
): Event[] {
  return addressesOf(pool)
    .slice(0, miners)
    .flatMap((address, miner) => {
      const rigs = 4 - Math.floor(miner / 3);
      // One rig of the largest miner went offline two hours before the demo began.
      const running = miner === 0 && age < 2 * HOUR ? rigs - 1 : rigs;
      return Array.from({ length: isDetailed ? running : 1 }, (_, rig) => {
        const rate =
          pool.rigRate * (2 - miner / 8) * (isDetailed ? 1 : rigs) * drift(time, miner) * (0.9 + 0.2 * Math.random());
        const count = Math.ceil(stepMs / (10 * SECOND));
        const share = {
          type: 'share',
          coin: pool.coin,
          address,
          worker: `rig-${rig + 1}`,
          time: (time - 1) / SECOND,
          software: SOFTWARE[(miner + rig) % 4],
          ip: RIG_IP,
        };
        const difficulty = (rate * stepMs) / SECOND / 2 ** 32 / count;
        const rejected =
          Math.random() < count / 200 ? [{ ...share, difficulty, result: rig % 2 ? 'invalid' : 'stale' }] : [];
        return [{ ...share, difficulty, count }, ...rejected];
      }).flat();
    });
}

/** It differs from day to day. */
function rewardAt(time: number): number {
  return BLOCK_REWARD + Math.round(8 * Math.sin(Math.floor(time / DAY) ** 2));
}

function block(pool: Coin, time: number, status: string): Event {
  const height = Math.floor(time / MINUTE) - 27_000_000;
  const address = addressesOf(pool)[Math.floor(time / BLOCK_EVERY_MS) % 5];
  const effort = Math.round(100 * drift(time * 7, 0) ** 4) / 100;
  return {
    type: 'block',
    coin: pool.coin,
    hash: hashOf(pool.coin, time),
    height,
    time: time / SECOND,
    reward: rewardAt(time),
    status,
    address,
    worker: 'rig-1',
    effort,
  };
}

/** Blocks, their rewards, and a payout of each day's confirmed rewards. */
function money(pool: Coin, from: number, to: number, since: number): Event[] {
  const { coin } = pool;
  const partOf = (miner: number, time: number): number =>
    (0.99 * rewardAt(time) * (MINERS_A_POOL - miner)) / TOTAL_WEIGHT;
  const forMiners = (time: number, fields: (miner: number) => Event): Event[] =>
    addressesOf(pool).map((address, miner) => ({ coin, address, time: time / SECOND, ...fields(miner) }));
  return [
    ...moments(from, to, BLOCK_EVERY_MS).flatMap((time) => [
      block(pool, time, 'pending'),
      ...forMiners(time, (miner) => ({
        type: 'reward',
        id: `${time}-${miner}`,
        block: hashOf(coin, time),
        amount: partOf(miner, time).toFixed(8),
      })),
    ]),
    ...moments(Math.max(since, from - MATURES_AFTER_MS), to - MATURES_AFTER_MS, BLOCK_EVERY_MS).map((time) =>
      block(pool, time, 'confirmed'),
    ),
    ...moments(Math.max(since + HOUR, from), to, DAY).flatMap((time) =>
      forMiners(time, (miner) => ({
        type: 'payout',
        txid: hashOf(coin, time, miner),
        amount: (8 * partOf(miner, time - DAY)).toFixed(6),
        status: 'FINISHED',
      })),
    ),
  ];
}

function readings({ coin, price, rigRate }: Coin, time: number): Event[] {
  const hashrate = 9000 * rigRate * drift(time / 3, 1);
  const height = Math.floor(time / MINUTE) - 27_000_000;
  return [
    {
      type: 'price',
      coin,
      time: time / SECOND,
      price: Number((price * drift(time, price) * drift(time / 9, 2)).toPrecision(5)),
    },
    { type: 'network', coin, time: time / SECOND, hashrate, difficulty: (hashrate * 60) / 2 ** 32, height },
  ];
}

/** Just before a midnight, so that each payout covers a whole day. */
function startOf(now: number): number {
  return now - (now % DAY) - (KEPT_DAYS - 1) * DAY - 1;
}

function history(pool: Coin, now: number): Event[] {
  const since = startOf(now);
  const openedAt = now - (now % BUCKET_MS);
  // Only the three largest miners have a month of history. Until yesterday, a rental did the work of the rest.
  const rental = (time: number): Event => ({
    type: 'hashrate',
    coin: pool.coin,
    address: 'rental',
    time: (time - 1) / SECOND,
    hashrate: RENTED_RIGS * pool.rigRate * drift(time, 6),
  });
  const work = (time: number): Event[] =>
    now - time < DAY
      ? shares(pool, time, BUCKET_MS, { age: now - time })
      : [...shares(pool, time, BUCKET_MS, { miners: 3, isDetailed: false }), rental(time)];
  const readingTimes = [
    moments(now - 365 * DAY, since, 2 * DAY),
    moments(since, now - DAY, 6 * HOUR),
    moments(now - DAY, now, HOUR / 2),
  ];
  return [
    poolEvent(pool),
    ...moments(since + 1, openedAt, BUCKET_MS).flatMap(work),
    ...shares(pool, now, Math.max(now - openedAt, 1)),
    ...money(pool, since, now, since),
    ...readingTimes.flat().flatMap((time) => readings(pool, time)),
  ];
}

/** Three invented pools with a month of history, which go on mining through the feed's own entrance. */
export async function stageMining({ domain, announce }: Stage): Promise<void> {
  const { mining, clock, jobs } = domain;
  const post = (events: Event[]): Promise<unknown> =>
    postEvents(mining, operator, events.map((event) => JSON.stringify(event)).join('\n'));
  const began = clock.now();
  let fedTo = began;
  await post(COINS.flatMap((pool) => history(pool, began)));

  jobs.add({
    name: 'demo mining',
    everyMs: LIVE_STEP_MS,
    async run() {
      const [from, to] = [fedTo, clock.now()];
      fedTo = to;
      const stepMs = Math.min(Math.max(to - from, 1), BUCKET_MS);
      await post(
        COINS.flatMap((pool) => [
          ...shares(pool, to, stepMs),
          ...money(pool, from, to, startOf(began)),
          ...moments(Math.max(from, to - HOUR), to, MINUTE).flatMap((time) => readings(pool, time)),
        ]),
      );
    },
  });
  const visitor = await signedInVisitor(domain);
  for (const pool of COINS.slice(0, 2)) await watchMiner(mining, visitor, pool.coin, String(addressesOf(pool)[0]));
  const [pool] = COINS as [Coin];
  announce('Miner', `${addressesOf(pool)[0]} in the pool ${pool.coin}, mining from ${RIG_IP}`);
}
