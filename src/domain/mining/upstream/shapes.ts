// The answers of the mining REST API, read into the domain's terms. Fields that we do not know are ignored.

import { z } from 'zod';
import { field, optional, scheme, schemeRule, wordRule } from '../ingest/fields.ts';
import { type ChartPoint, PAYOUT_STATUSES } from '../miner.ts';
import { BLOCK_STATUSES, type Pool, type PoolFigures, type Server } from '../pool.ts';
import { aliased, amount, flag, ifKnown, oldestFirst, quantity, text, time, whole } from './values.ts';

const commission = z.record(z.string(), quantity).transform((rates): Pool['commission'] =>
  Object.fromEntries(
    Object.entries(rates).flatMap(([name, rate]) => {
      const known = schemeRule.read(name);
      return known ? [[known, rate]] : [];
    }),
  ),
);

const indexEntry = z.object({
  ticker: z.string(),
  name: text,
  algo: ifKnown(z.string()),
  hashrate: quantity,
  minpay: amount,
  workers: whole,
  commission,
  directMining: flag,
});

export type IndexedPool = Pool & PoolFigures;

export const index = z.record(z.string(), indexEntry).transform((entries): ReadonlyMap<string, IndexedPool> => {
  const pools = Object.entries(entries).map(([slug, { workers, name, ...entry }]) => ({
    ...entry,
    coin: slug.toLowerCase(),
    name: name || entry.ticker,
    workerCount: workers,
    updatedAt: null,
  }));
  return new Map(pools.sort((a, b) => (a.coin < b.coin ? -1 : 1)).map((pool) => [pool.coin, pool]));
});

const server = z.object({ host: z.string(), port: whole, region: text });
const hostAndPort = z
  .string()
  .transform((url): unknown => /^(?:.*:\/\/)?(?<host>.+):(?<port>\d+)$/.exec(url)?.groups)
  .pipe(server);
const urls = optional(
  z.union([
    z.array(hostAndPort),
    z
      .record(z.string(), hostAndPort)
      .transform((byRegion) => Object.entries(byRegion).map(([region, each]) => ({ ...each, region }))),
  ]),
  [],
);
const servers: z.ZodType<Server[]> = z.union([
  z.array(server),
  z.object({ urls, ssl_urls: urls }).transform((lists) => [...lists.urls, ...lists.ssl_urls]),
]);

export const poolInfo = z
  .object({
    name: text,
    hashrate: quantity,
    miners: whole,
    workers: whole,
    fee_type: scheme,
    fee: quantity,
    defpay: amount,
    maxpay: amount,
    modes: optional(z.array(z.string()), []),
    nh_force_solo: flag,
    blocks_for_maturation: ifKnown(whole),
    block_time: ifKnown(quantity),
    height: ifKnown(whole),
    servers: optional(servers, []),
  })
  .transform(({ miners, workers, fee_type, nh_force_solo, blocks_for_maturation, block_time, ...info }) => ({
    ...info,
    minerCount: miners,
    workerCount: workers,
    feeType: fee_type,
    nhForceSolo: nh_force_solo,
    blocksForMaturation: blocks_for_maturation,
    blockTime: block_time,
  }));

export const coinInfo = z.object({ launch_year: ifKnown(whole) });

export const chart: z.ZodType<ChartPoint[]> = oldestFirst(
  aliased({ shares: 'valid' }, z.object({ timestamp: time, hashrate: quantity, shares: optional(quantity) })).transform(
    (point) => ({ ...point, staleShares: null, invalidShares: null }),
  ),
);

export const topMiners = z.array(
  z.object({ name: z.string(), hashrate: quantity, workers: whole, is_operator: flag }).transform((miner) => ({
    address: miner.name,
    hashrate: miner.hashrate,
    workerCount: miner.workers,
    isOperator: miner.is_operator,
  })),
);

export const topSoftware = z.array(z.object({ name: z.string(), share: quantity }));

export const prices = oldestFirst(z.object({ timestamp: time, price: quantity }));

const networkPoints = oldestFirst(
  aliased(
    { difficulty: 'net_difficulty' },
    z.object({ timestamp: time, net_hashrate: quantity, difficulty: quantity }),
  ).transform(({ timestamp, net_hashrate, difficulty }) => ({
    timestamp,
    hashrate: net_hashrate,
    difficulty,
    height: null,
  })),
);
export const network = z.object({ day: networkPoints, week: networkPoints, month: networkPoints, year: networkPoints });

export interface NumberedPage<Item> {
  /** Of the whole list. */
  readonly count: number;
  readonly results: Item[];
}

function numbered<Item>(item: z.ZodType<Item>): z.ZodType<NumberedPage<Item>> {
  return z
    .object({ count: optional(whole), results: z.array(item) })
    .transform(({ count, results }) => ({ count: count ?? results.length, results }));
}

export const workers = numbered(
  aliased(
    { hashrate: 'avg_hashrate_30m', shares: 'valid' },
    z.object({
      worker: z.string(),
      scheme,
      hashrate: quantity,
      shares: whole,
      last_share: ifKnown(time),
      status: text,
      agent: ifKnown(z.string()),
    }),
  ).transform(({ worker, last_share, status, agent, ...figures }) => ({
    ...figures,
    name: worker,
    lastShareAt: last_share,
    isActive: status.toLowerCase() !== 'offline',
    software: agent,
  })),
);

export const balance = z.object({ total: amount, confirmed: amount, unconfirmed: amount, threshold: amount });

export const earnings = z
  .object({ paid: amount, unpaid: amount, reward: z.object({ week: amount, month: amount }) })
  .transform(({ paid, unpaid, reward }) => ({ paid, unpaid, ...reward }));

export const rewards = oldestFirst(
  aliased({ date: 'timestamp' }, z.object({ date: time, reward: amount })).transform(({ date, reward }) => ({
    timestamp: date,
    amount: reward,
  })),
);

export const payouts = numbered(
  aliased(
    { received: 'amount' },
    z.object({ date: time, received: amount, txid: text, status: field(wordRule(PAYOUT_STATUSES)) }),
  ).transform(({ date, received, txid, status }) => ({
    id: txid || String(date),
    paidAt: date,
    amount: received,
    txid,
    status,
  })),
);

const csvColumns = z
  .array(z.string())
  .refine(
    (names) => ['date', 'tx_id', 'amount'].every((name) => names.includes(name)),
    'expected the columns date, tx_id and amount',
  );

export const payoutsCsv = z
  .tuple([csvColumns], z.array(z.string()))
  .transform(([names, ...rows]): unknown =>
    rows.map((row) => Object.fromEntries(names.map((name, at) => [name, row[at]]))),
  )
  .pipe(
    z.array(
      z
        .object({ date: time, tx_id: text, amount })
        .transform((row) => ({ paidAt: row.date, txid: row.tx_id, amount: row.amount })),
    ),
  );

export const blocks = numbered(
  z
    .object({
      date: time,
      height: whole,
      hash: z.string(),
      reward: amount,
      status: field(wordRule(BLOCK_STATUSES)),
      worker: text,
      scheme: ifKnown(scheme),
      miner_effort: ifKnown(quantity),
    })
    .transform(({ date, worker, miner_effort, ...block }) => ({
      ...block,
      foundAt: date,
      worker: worker || null,
      effort: miner_effort,
    })),
);
