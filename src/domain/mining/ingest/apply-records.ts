import { upsert } from '../../../storage/upsert.ts';
import { minerKey } from '../names.ts';
import { BLOCK_STATUSES, type Readings } from '../pool.ts';
import type { StoredPool } from '../stored/pools.ts';
import { READING_SERIES } from '../stored/readings.ts';
import type { RowOf } from '../tables.ts';
import type { Applying } from './applying.ts';
import { ensureMiners } from './ensure-miners.ts';
import type { Records } from './events.ts';
import { Ledger } from './ledger.ts';
import { type Change, replaceRows, rowsByKey, supersedes } from './replace-rows.ts';

const REWARDS_A_TURN = 1000;

/** Gives each event the id of its miner. */
async function withMinerIds<Event extends { coin: string; address: string }>(
  tx: Applying,
  events: readonly Event[],
): Promise<[Event, number][]> {
  const names = events.map(({ coin, address }) => ({ key: minerKey(coin, address), address }));
  const miners = await ensureMiners(tx, names, ['id', 'key']);
  return names.map(({ key }, index) => [events[index] as Event, miners.get(key)?.id as number]);
}

async function countBlocks(tx: Applying, changes: readonly Change<RowOf<'mining_blocks'>>[]): Promise<void> {
  const counts = new Map<string, RowOf<'mining_block_counts'>>();
  const count = ({ coin, miner_key, scheme }: RowOf<'mining_blocks'>, sign: number): void => {
    for (const owner of miner_key ? [coin, miner_key] : [coin]) {
      const key = `${owner} ${scheme}`;
      counts.set(key, { owner, scheme, count: (counts.get(key)?.count ?? 0) + sign });
    }
  };
  for (const { before, after } of changes) {
    if (before) count(before, -1);
    count(after, 1);
  }
  await upsert(tx.db, 'mining_block_counts', ['owner', 'scheme'], [...counts.values()], { mode: 'add' });
}

/** Returns the keys of the blocks whose status is new. */
async function applyBlocks(tx: Applying, events: Records['block']): Promise<string[]> {
  const rows = events.map(({ id, updatedAt, scheme, ...block }) => ({
    ...block,
    key: `${block.coin}/${id ?? block.hash}`,
    updated_at: updatedAt,
    miner_key: block.address && minerKey(block.coin, block.address),
    scheme: scheme ?? (tx.pools.get(block.coin) as StoredPool).feeType,
  }));
  const changes = await replaceRows(tx, 'mining_blocks', rows);
  const finders = rows.flatMap(({ miner_key: key, address }) => (key && address ? [{ key, address }] : []));
  await ensureMiners(tx, finders, ['key']);
  await countBlocks(tx, changes);
  const news = changes.filter(({ before, after }) => before?.status !== after.status).map(({ after }) => after.key);
  const newsRows = news.map((key) => ({ key }));
  if (news.length > 0) await tx.db.insertInto('mining_block_news').values(newsRows).execute();
  if (changes.length > 0) tx.changed(tx.topics.blocks);
  return news;
}

/** Brings some of the rewards of these blocks into their block's state. Returns whether more may be left. */
export async function settleRewards(tx: Applying, blockKeys: readonly string[]): Promise<boolean> {
  const blocks = [...(await rowsByKey(tx, 'mining_blocks', blockKeys)).values()];
  const ledger = new Ledger();
  let isUnfinished = false;
  for (const state of new Set(blocks.map(({ status }) => status))) {
    const blocksInState = blocks.filter(({ status }) => status === state).map(({ key }) => key);
    const otherStates = BLOCK_STATUSES.filter((other) => other !== state);
    const rewards = await tx.db
      .selectFrom('mining_rewards')
      .selectAll()
      .where(tx.store.oneOf('block', blocksInState))
      .where('state', 'in', otherStates)
      .limit(REWARDS_A_TURN)
      .execute();
    const keys = rewards.map(({ key }) => key);
    await tx.db.updateTable('mining_rewards').set({ state }).where(tx.store.oneOf('key', keys)).execute();
    ledger.postRewards(rewards.map((before) => ({ before, after: { ...before, state } })));
    isUnfinished ||= rewards.length === REWARDS_A_TURN;
  }
  await ledger.save(tx);
  return isUnfinished;
}

async function applyRewards(tx: Applying, ledger: Ledger, events: Records['reward']): Promise<void> {
  const blockKeyOf = ({ coin, block }: Records['reward'][number]): string | null => block && `${coin}/${block}`;
  const blockKeys = events.flatMap((event) => blockKeyOf(event) ?? []);
  const blocks = await rowsByKey(tx, 'mining_blocks', blockKeys);
  const rows = (await withMinerIds(tx, events)).map(([event, minerId]): RowOf<'mining_rewards'> => {
    const { coin, id, updatedAt, time, amount } = event;
    const block = blockKeyOf(event);
    // A reward that arrives before its block waits for it.
    const state = block ? (blocks.get(block)?.status ?? 'pending') : 'confirmed';
    return { key: `${coin}/${id}`, updated_at: updatedAt, miner_id: minerId, time, amount, block, state };
  });
  ledger.postRewards(await replaceRows(tx, 'mining_rewards', rows));
}

async function applyPayouts(tx: Applying, ledger: Ledger, events: Records['payout']): Promise<void> {
  const rows = (await withMinerIds(tx, events)).map(([event, minerId]): RowOf<'mining_payouts'> => {
    const { updatedAt, time, txid, amount, status } = event;
    const id = event.id ?? txid;
    return { key: `${minerId}/${id}`, updated_at: updatedAt, miner_id: minerId, id, time, txid, amount, status };
  });
  ledger.postPayouts(await replaceRows(tx, 'mining_payouts', rows));
}

/** Each series keeps the last reading of each of its steps. The finest one that reaches back far enough counts it. */
async function applyReadings(tx: Applying, kind: keyof Readings, events: Records[keyof Readings]): Promise<void> {
  const wins = (next: RowOf<'mining_readings'>, stored: RowOf<'mining_readings'>): boolean =>
    next.time === stored.time ? supersedes(next, stored) : next.time > stored.time;
  const counted: RowOf<'mining_readings'>[] = [];
  const coarser: RowOf<'mining_readings'>[] = [];
  for (const { coin, time, updatedAt, ...values } of events) {
    const point = JSON.stringify({ timestamp: time, ...values });
    Object.values(READING_SERIES)
      .filter((series) => series === READING_SERIES.year || time >= tx.now - series.length)
      .forEach(({ step }, index) => {
        const key = `${coin}/${kind}/${step}/${Math.floor(time / step)}`;
        (index === 0 ? counted : coarser).push({ key, updated_at: updatedAt ?? null, coin, kind, step, time, point });
      });
  }
  const changes = [
    ...(await replaceRows(tx, 'mining_readings', counted, wins)),
    ...(await replaceRows({ ...tx, counts: { changed: 0, unchanged: 0 } }, 'mining_readings', coarser, wins)),
  ];
  if (changes.length > 0) tx.changed(tx.topics.readings);
}

/** Returns the keys of blocks whose rewards are still to be settled. */
export async function applyRecords(tx: Applying, records: Partial<Records>): Promise<string[]> {
  const { block = [], reward = [], payout = [], price = [], network = [] } = records;
  const news = await applyBlocks(tx, block);
  const ledger = new Ledger();
  await applyRewards(tx, ledger, reward);
  await applyPayouts(tx, ledger, payout);
  await ledger.save(tx);
  await applyReadings(tx, 'price', price);
  await applyReadings(tx, 'network', network);
  return (await settleRewards(tx, news)) ? news : [];
}
