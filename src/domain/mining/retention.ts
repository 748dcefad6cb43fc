import { type RawBuilder, sql } from 'kysely';
import { deleteInSteps } from '../sweep.ts';
import { lastNewsId, NEWS_KEPT } from './block-news.ts';
import { BUCKET_MS, bucketOf, dayOf, KEPT_BUCKETS, KEPT_DAYS, tickOf } from './buckets.ts';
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
  const isIdle = sql`worked_on < ${dayOf(clock.now()) - KEPT_DAYS - 1}`;
  // The test is repeated for a miner whose new work commits while PostgreSQL waits for its row.
  const erasure = sql`update mining_miners set roster = '[]', open_cells = null, worked_on = null
    where ${isIdle} and id in (select id from mining_miners where ${isIdle} limit ${ROWS_A_TURN})`;
  await deleteInSteps(store, erasure.compile(store.db), signal);
}

/** Deletes, in short transactions, what no read can reach any more. Money records and one reading a day stay. */
export async function dropExpired(mining: Mining, signal: AbortSignal): Promise<void> {
  for (const [name, columns, condition] of await expiries(mining)) {
    const [table, key] = [sql.table(name), sql.raw(columns)];
    const deletion = sql`delete from ${table} where (${key}) in (select ${key} from ${table} where ${condition} limit ${ROWS_A_TURN})`;
    await deleteInSteps(mining.store, deletion.compile(mining.store.db), signal);
  }
  await forgetIdleWorkers(mining, signal);
}
