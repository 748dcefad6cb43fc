import { isIP } from 'node:net';
import { sql } from 'kysely';
import { MINUTE } from '../../domain/clock.ts';
import { refuse } from '../../domain/errors.ts';
import { BUCKET_MS, BUCKET_SECONDS, bucketOf, KEPT_BUCKETS } from '../../domain/mining/buckets.ts';
import { CREATED, createdIn, type Snapshot } from './database.ts';
import { catchUp, type Pass, type PoolRecord, type Step } from './pass.ts';
import { type Tail, UNREAD } from './tail.ts';

const ROWS_A_STEP = 100_000;
/** How far behind the newest share another may still be written. Each recorder writes its own in order. */
const DISORDER_MS = 5 * MINUTE;
/** A sample is the mean of the ten minutes before it, so it speaks for the bucket of their middle. */
const SAMPLE_LAG_MS = BUCKET_MS / 2;
/** Luck and rented hashrate stay below this factor. The formula of another family does not. */
const MAX_DISAGREEMENT = 100;

const BUCKET = sql.lit(BUCKET_MS);

interface WorkRecord extends PoolRecord {
  readonly worker: string | null;
  readonly software?: string | null;
  readonly ip?: string;
}

const bucketStart = (time: number): number => bucketOf(time) * BUCKET_MS;
const bucketEnd = (time: number): number => Math.ceil(time / BUCKET_MS) * BUCKET_MS;

/** Miners write these texts themselves, and an odd one must not cost them their work. */
function tidy({ worker, software, ip, ...work }: WorkRecord): PoolRecord {
  const fit = (text?: string | null): string | undefined => text?.slice(0, 200).replace(/[\p{Cc}\p{Cs}]/gu, '');
  return { ...work, worker: fit(worker), software: fit(software), ip: ip && isIP(ip) ? ip : null };
}

/** The time just after the next step's last row, and whether any rows come after those. */
function nextRows(
  snapshot: Snapshot,
  table: string,
  poolId: string,
  from: number,
  until: number,
): Promise<{ end: number; isLast: boolean }> {
  return snapshot.row(sql`
    select coalesce(max(${CREATED}) + 1, ${from}) as "end", count(*) < ${ROWS_A_STEP} as "isLast"
    from (
      select created from ${sql.table(table)} where poolid = ${poolId} and ${createdIn(from, until)}
      order by created limit ${ROWS_A_STEP}
    ) as unread`);
}

/** A credit deletes all shares before some time, or in a solo pool all those of the block's finder. */
async function intactSince({ poolId, pool, now }: Pass, snapshot: Snapshot, creditedAt: number): Promise<number> {
  const [oldest] = await snapshot.rows<{ time: number }>(sql`
    select ${CREATED} as time from shares where poolid = ${poolId} order by created limit 1`);
  return Math.max(oldest?.time ?? now, pool.feeType === 'solo' ? creditedAt : 0);
}

/** Refuses to count shares by a formula that Miningcore's own last hashrate contradicts. */
async function checkFormula({ poolId, pool }: Pass, snapshot: Snapshot, since: number): Promise<void> {
  const [stated] = await snapshot.rows<{ time: number; hashrate: number }>(sql`
    select ${CREATED} as time, poolhashrate as hashrate from poolstats where poolid = ${poolId} order by created desc limit 1`);
  if (!stated?.hashrate || stated.time - BUCKET_MS < since) return;
  const { difficulty } = await snapshot.row<{ difficulty: number | null }>(sql`
    select sum(difficulty) as difficulty from shares where poolid = ${poolId} and ${createdIn(stated.time - BUCKET_MS, stated.time)}`);
  if (!difficulty) return;
  const measured = (stated.hashrate * BUCKET_SECONDS) / difficulty;
  const ratio = measured / pool.hashesPerDifficulty;
  if (Math.max(ratio, 1 / ratio) < MAX_DISAGREEMENT) return;
  refuse(
    'INVALID_INPUT',
    `hashesPerDifficulty is ${pool.hashesPerDifficulty}, but Miningcore counts about ${measured.toPrecision(3)}. Correct the pool event, or give --config.`,
  );
}

/** Fills buckets before `limit` with the mean of their samples. A round that has none for a worker counts as 0. */
async function readHistory({ poolId }: Pass, { snapshot, state, store }: Step<Tail>, limit: number): Promise<void> {
  const first = bucketStart(state.until) + SAMPLE_LAG_MS;
  const { end, isLast } = await nextRows(snapshot, 'minerstats', poolId, first, limit + SAMPLE_LAG_MS);
  const until = isLast ? limit : bucketEnd(end - SAMPLE_LAG_MS);
  const bucket = sql`(${CREATED} - ${sql.lit(SAMPLE_LAG_MS)}) / ${BUCKET} as bucket`;
  const isSampled = sql`poolid = ${poolId} and ${createdIn(first, until + SAMPLE_LAG_MS)}`;
  const hashrates = await snapshot.rows<WorkRecord>(sql`
    select 'hashrate' as type, miner as address, worker, bucket * ${BUCKET_SECONDS} as time,
      total / greatest(samples, rounds) as hashrate
    from (
      select miner, worker, ${bucket}, sum(hashrate) as total, count(*) as samples
      from minerstats where ${isSampled} group by 1, 2, 3
    ) as sampled
    left join (select ${bucket}, count(*) as rounds from poolstats where ${isSampled} group by 1) as held using (bucket)
    where total > 0 order by bucket`);
  await store(hashrates.map(tidy), { from: until, until, mark: snapshot.mark });
}

/** Shares have no key, so a late one is told from those already counted by the transaction that wrote it. */
async function readShares({ poolId, now }: Pass, { snapshot, state, store }: Step<Tail>): Promise<boolean> {
  const { end, isLast } = await nextRows(snapshot, 'shares', poolId, state.until, now);
  const shares = await snapshot.rows<WorkRecord>(sql`
    select 'share' as type, miner as address, worker, useragent as software, ipaddress as ip,
      max(${CREATED}) / 1000.0 as time, avg(difficulty) as difficulty, count(*)
    from shares
    where poolid = ${poolId} and ${createdIn(state.from, end)}
      and (${createdIn(state.until, end)} or ${snapshot.writtenSince(state.mark, false)})
    group by miner, worker, useragent, ipaddress, ${CREATED} / ${BUCKET}
    order by time`);
  await store(shares.map(tidy), { from: Math.max(state.from, end - DISORDER_MS), until: end, mark: snapshot.mark });
  return isLast;
}

/** Reads the shares, and `minerstats` for the buckets whose shares were deleted before they could be read. */
export async function syncWork(pass: Pass, creditedAt: number): Promise<void> {
  const oldestKept = bucketStart(pass.now) - KEPT_BUCKETS * BUCKET_MS;
  let isChecked = !pass.isAudit;
  await catchUp(pass, 'work', { ...UNREAD, from: oldestKept, until: oldestKept }, async (step) => {
    const since = await intactSince(pass, step.snapshot, creditedAt);
    if (!isChecked) await checkFormula(pass, step.snapshot, since);
    isChecked = true;
    const limit = Math.min(bucketEnd(since), bucketStart(pass.now));
    if (limit <= bucketEnd(step.state.until)) return readShares(pass, step);
    await readHistory(pass, step, limit);
    return false;
  });
}
