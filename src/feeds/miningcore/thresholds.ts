import { sql } from 'kysely';
import { operator } from '../../domain/caller.ts';
import { refuse } from '../../domain/errors.ts';
import { EventBatch } from '../../domain/mining/ingest/batch.ts';
import { Cursor } from '../../domain/mining/ingest/cursor.ts';
import { adoptThresholds, type PayerThreshold, refuseThresholds } from '../../domain/mining/payer.ts';
import { changedThresholds, type ThresholdChange } from '../../domain/mining/thresholds.ts';
import type { Snapshot } from './database.ts';
import type { Pass } from './pass.ts';

const REFUSAL = "The pool's payer would not learn of this change: its operator lets Hexgate only read from Miningcore.";
const NOT_GRANTED =
  '--write-thresholds needs SELECT, INSERT and UPDATE on miner_settings, in a database that is no standby.';

/** The payer matches addresses exactly, so every spelling that has a balance gets the threshold. */
function deliver({ database, poolId }: Pass, { address, threshold }: ThresholdChange): Promise<void> {
  return database.write(sql`
    insert into miner_settings (poolid, address, paymentthreshold, created, updated)
    select ${poolId}, address, ${threshold}, now(), now() from (
      select ${address}::text as address
      union select address from balances
      where ${address} ilike '0x%' and poolid = ${poolId} and lower(address) = lower(${address})
    ) as spellings
    on conflict (poolid, address) do update set paymentthreshold = excluded.paymentthreshold, updated = now()`);
}

/** Resolves to the position of the last change that Miningcore has. */
async function deliverChanges(pass: Pass): Promise<number> {
  const { mining, pool, report } = pass;
  const cursor = await Cursor.open(mining, `miningcore ${pool.coin} thresholds`, 0);
  for (;;) {
    const changes = await changedThresholds(mining, operator, cursor.state);
    const last = changes.at(-1);
    if (!last) return cursor.state;
    for (const change of changes.filter(({ coin }) => coin === pool.coin)) {
      await deliver(pass, change);
      report.changed++;
    }
    await cursor.advance(new EventBatch(mining), last.position);
  }
}

/** Lets a pool's thresholds be changed here only if the changes can reach Miningcore. */
export async function admitThresholds({ mining, database, pool }: Pass, writes: boolean): Promise<void> {
  const { isGranted } = await database.read((snapshot) =>
    snapshot.row<{ isGranted: boolean | null }>(sql`
      select has_table_privilege(settings, 'insert') and has_table_privilege(settings, 'update')
        and not pg_is_in_recovery() as "isGranted"
      from to_regclass('miner_settings') as settings`),
  );
  await refuseThresholds(mining, pool.coin, writes && isGranted ? null : REFUSAL);
  if (writes && !isGranted) refuse('FORBIDDEN', NOT_GRANTED);
}

/** Older versions have no table of them. */
async function readThresholds(snapshot: Snapshot, poolId: string): Promise<PayerThreshold[]> {
  const { name } = await snapshot.row<{ name: string | null }>(sql`select to_regclass('miner_settings') as name`);
  if (!name) return [];
  return snapshot.rows(sql`
    select address, paymentthreshold as threshold from miner_settings where poolid = ${poolId} order by updated`);
}

/** Sends Miningcore the thresholds that were changed here, if it `writes`, and shows those that Miningcore pays by. */
export async function syncThresholds(pass: Pass, writes: boolean): Promise<void> {
  const { mining, database, pool, poolId, isAudit, report } = pass;
  const delivered = writes ? await deliverChanges(pass) : Number.MAX_SAFE_INTEGER;
  if (!isAudit) return;
  const thresholds = await database.read((snapshot) => readThresholds(snapshot, poolId));
  report.changed += await adoptThresholds(mining, pool.coin, thresholds, delivered);
}
