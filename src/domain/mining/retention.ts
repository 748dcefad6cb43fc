import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { type RawBuilder, sql } from 'kysely';
import { DAY } from '../clock.ts';
import { lastNewsId, NEWS_KEPT } from './block-news.ts';
import { BUCKET_MS, bucketOf, KEPT_BUCKETS, KEPT_DAYS, tickOf } from './buckets.ts';
import { RETRY_WINDOW_MS } from './ingest/post.ts';
import type { Mining } from './service.ts';
import { READING_SERIES } from './stored/readings.ts';
import { sheetId } from './stored/sheet.ts';
import type { MiningTables } from './tables.ts';

const ROWS_A_TURN = 1000;
/** The top lists and the counts of the active look back three buckets. This leaves room for clocks that differ. */
const RECENT_BUCKETS = 12;

type Expiry = [table: keyof MiningTables, key: string, condition: RawBuilder<unknown>];

async function expiries(mining: Mining): Promise<Expiry[]> {
  const now = mining.clock.now();
  const oldest = bucketOf(now) - KEPT_BUCKETS;
  const recent = bucketOf(now) - RECENT_BUCKETS;
  const { year: _, ...fineSeries } = READING_SERIES;
  const ofAnyPool = sql`coin in (select key from mining_pools)`;
  return [
    ['mining_sheets', 'id', sql`id < ${sheetId(0, 0, oldest)}`],
    ['mining_pool_buckets', 'coin, bucket', sql`${ofAnyPool} and bucket < ${oldest}`],
    ['mining_software', 'coin, bucket, name', sql`${ofAnyPool} and bucket < ${recent}`],
    ['mining_leaders', 'bucket, coin', sql`bucket < ${recent}`],
    ['mining_activity', 'coin, tick', sql`${ofAnyPool} and tick < ${tickOf(recent * BUCKET_MS)}`],
    ['mining_posts', 'key', sql`time < ${now - RETRY_WINDOW_MS}`],
    ['mining_block_news', 'id', sql`id <= ${(await lastNewsId(mining)) - NEWS_KEPT}`],
    ...Object.values(fineSeries).map(
      ({ step, length }): Expiry => [
        'mining_readings',
        'key',
        sql`${ofAnyPool} and kind in ('price', 'network') and step = ${step} and time < ${now - length}`,
      ],
    ),
  ];
}

/** New work clears a miner's row of workers that are too old to show. This does it for miners who have left. */
async function forgetIdleWorkers({ store, clock }: Mining, signal: AbortSignal): Promise<void> {
  const isIdle = sql<boolean>`worked_at < ${clock.now() - (KEPT_DAYS + 1) * DAY} and open_cells is not null`;
  const miners = store.db.selectFrom('mining_miners');
  const last = await miners.select('id').orderBy('id', 'desc').limit(1).executeTakeFirst();
  for (let from = 0; last && from <= last.id && !signal.aborted; from += ROWS_A_TURN) {
    const isDue = sql<boolean>`id >= ${from} and id < ${from + ROWS_A_TURN} and ${isIdle}`;
    if (await miners.select('id').where(isDue).limit(1).executeTakeFirst()) {
      await store.write(({ db }) =>
        db.updateTable('mining_miners').set({ roster: '[]', open_cells: null }).where(isDue).execute(),
      );
    }
    await yieldToRequests();
  }
}

/** Deletes, in short transactions, what no read can reach any more. Money records and one reading a day stay. */
export async function dropExpired(mining: Mining, signal: AbortSignal): Promise<void> {
  for (const [name, columns, condition] of await expiries(mining)) {
    const [table, key] = [sql.table(name), sql.raw(columns)];
    const deletion = sql`delete from ${table} where (${key}) in (select ${key} from ${table} where ${condition} limit ${ROWS_A_TURN})`;
    for (let deleted = ROWS_A_TURN; deleted === ROWS_A_TURN && !signal.aborted; await yieldToRequests()) {
      deleted = Number((await mining.store.write(({ db }) => deletion.execute(db))).numAffectedRows);
    }
  }
  await forgetIdleWorkers(mining, signal);
}
