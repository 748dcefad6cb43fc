import { type Expression, sql } from 'kysely';
import { SECOND } from '../../domain/clock.ts';
import { CREATED, type Mark, type Snapshot } from './database.ts';
import { catchUp, type Pass, type PoolRecord } from './pass.ts';
import { nextStretch, type Tail, UNREAD } from './tail.ts';

interface BlockRecord extends PoolRecord {
  readonly id: string;
  readonly status: string;
}

interface BlocksRead {
  readonly tail: Tail;
  readonly pending: readonly BlockRecord[];
  readonly audited: Mark | null;
}

/** Some families learn a block's hash only as it matures, and give every orphan `0x0`, so a block is known by its id. */
function readBlocks(snapshot: Snapshot, poolId: string, condition: Expression<boolean>): Promise<BlockRecord[]> {
  return snapshot.rows(sql`
    select 'block' as type, id::text, coalesce(nullif(nullif(hash, ''), '0x0'), 'unknown-' || id) as hash,
      blockheight as height, ${CREATED} / 1000.0 as time, coalesce(reward, 0) as reward, lower(status) as status,
      nullif(miner, '') as address, effort
    from blocks where poolid = ${poolId} and (${condition}) order by blocks.id`);
}

export async function syncBlocks(pass: Pass): Promise<void> {
  const { poolId, now, isAudit } = pass;
  const start: BlocksRead = { tail: UNREAD, pending: [], audited: null };
  await catchUp(pass, 'blocks', start, async ({ snapshot, state, store }) => {
    const { condition, tail, isLast } = await nextStretch(snapshot, 'blocks', state.tail, now);
    const isWatched = sql`id = any(${state.pending.map(({ id }) => id)})`;
    const audits = isAudit && isLast;
    // Miningcore changes only pending blocks, but operators set an orphan back to pending to have it checked again.
    const isChanged = audits
      ? sql`id < ${state.tail.until} and ${snapshot.writtenSince(state.audited, true)}`
      : sql`${isWatched} and ${snapshot.writtenSince(state.tail.mark, true)}`;
    const written = await readBlocks(snapshot, poolId, sql`(${condition}) or (${isChanged})`);
    const pending = new Map(state.pending.map((block) => [block.id, block]));
    const remaining = await snapshot.rows<{ id: string }>(sql`select id::text from blocks where ${isWatched}`);
    const kept = new Set(remaining.map(({ id }) => id));
    const deleted = state.pending.filter(({ id }) => !kept.has(id)).map((block) => ({ ...block, status: 'orphaned' }));
    const blocks = [...written, ...deleted];
    for (const block of blocks) {
      if (block.status === 'pending') pending.set(block.id, block);
      else pending.delete(block.id);
    }
    // Only an event with `updatedAt` can take a block back to pending.
    await store(
      blocks.map((block) => (block.status === 'pending' ? { ...block, updatedAt: now / SECOND } : block)),
      { tail, pending: [...pending.values()], audited: audits ? snapshot.mark : (state.audited ?? snapshot.mark) },
    );
    return isLast;
  });
}
