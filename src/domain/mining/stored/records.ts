import { type RawBuilder, type Selectable, type SqlBool, sql } from 'kysely';
import { z } from 'zod';
import type { Slot } from '../../../storage/store.ts';
import { type Clock, DAY } from '../../clock.ts';
import { type Page, pageOf, positionAfter } from '../../page.ts';
import { type Amount, sumOf } from '../amount.ts';
import { KEPT_DAYS } from '../buckets.ts';
import type { MinerName, Payout, RewardPoint } from '../miner.ts';
import { keyOf } from '../names.ts';
import type { Block, Pool, Scheme } from '../pool.ts';
import type { BlockRequest, ListRequest, MiningSource } from '../source.ts';
import type { MiningStore, MiningTables } from '../tables.ts';
import { limitOf, minerIdOf, prepareEach, type Slots } from './each.ts';
import { coinsOf } from './figures.ts';

const POSITION = z.tuple([z.int(), z.string().regex(/^[^\0]*$/)]);
const WINDOW = ['time', 'key', 'limit', 'skip'] as const;

/** A page's place in a list that is ordered by time and key, newest first. */
interface Window {
  time: number;
  key: string;
  limit: number;
  skip: number;
}

function windowOf(request: ListRequest): Window {
  const [time, key] = positionAfter(request, POSITION) ?? [Number.MAX_SAFE_INTEGER, ''];
  return { time, key, limit: request.first + 1, skip: request.skip ?? 0 };
}

function isInside({ time, key }: Slots<Window>): RawBuilder<SqlBool> {
  return sql`("time", "key") < (${time}, ${key})`;
}

/** Counts all the lists together, when the first is asked for its length. */
function pagesOf<Row extends { time: number; key: string }, Item>(
  found: Row[][],
  { first }: ListRequest,
  toItem: (row: Row, index: number) => Item,
  count: () => Promise<{ count: number | null }[][]>,
): Page<Item>[] {
  let counts: ReturnType<typeof count> | undefined;
  return found.map((rows, index) => {
    const total = async (): Promise<number> => {
      counts ??= count();
      return (await counts)[index]?.[0]?.count ?? 0;
    };
    const { items, hasNextPage, endCursor } = pageOf(rows, first, ({ time, key }) => [time, key], total);
    return { items: items.map((row) => toItem(row, index)), hasNextPage, endCursor, total };
  });
}

export function toBlock(row: Selectable<MiningTables['mining_blocks']>, pool: Pool): Block {
  const { hash, height, time, reward, status, address, worker, scheme, effort } = row;
  return { pool, hash, height, foundAt: time, reward, status, address, worker, scheme, effort };
}

export function rewardDayKey(minerId: number, time: number): string {
  return `${minerId}/${Math.floor(time / DAY)}`;
}

export function storedRecords(
  store: MiningStore,
  clock: Clock,
): Pick<MiningSource, 'payouts' | 'poolBlocks' | 'minerBlocks' | 'earnings' | 'rewardCharts'> {
  const { db } = store;
  const payoutsOf = prepareEach(store, WINDOW, (key: Slot<string>, window: Slots<Window>) =>
    db
      .selectFrom('mining_payouts')
      .select(['key', 'time', 'txid', 'amount', 'status'])
      .where('miner_id', '=', minerIdOf(key))
      .where(isInside(window))
      .orderBy('time', 'desc')
      .orderBy('key', 'desc')
      .limit(limitOf(window.limit))
      .offset(window.skip),
  );
  const accountOf = prepareEach(store, [], (key) =>
    db.selectFrom('mining_miners').select(['id', 'paid', 'payout_count as count']).where('key', '=', key),
  );

  const blocksBy = (column: 'coin' | 'miner_key', byScheme: boolean) =>
    prepareEach(store, [...WINDOW, 'scheme'], (owner: Slot<string>, args: Slots<Window & { scheme: Scheme }>) =>
      db
        .selectFrom('mining_blocks')
        .selectAll()
        .where(column, '=', owner)
        .$if(byScheme, (query) => query.where('scheme', '=', args.scheme))
        .where(isInside(args))
        .orderBy('time', 'desc')
        .orderBy('key', 'desc')
        .limit(limitOf(args.limit))
        .offset(args.skip),
    );
  const blocksOfPool = blocksBy('coin', false);
  const blocksOfMiner = blocksBy('miner_key', false);
  const blocksOfMinerByScheme = blocksBy('miner_key', true);
  const blockCountOf = prepareEach(
    store,
    ['scheme'],
    (owner: Slot<string>, { scheme }: Slots<{ scheme: Scheme | null }>) =>
      db
        .selectFrom('mining_block_counts')
        .select(sql<number | null>`cast(sum(count) as bigint)`.as('count'))
        .where('owner', '=', owner)
        .where(sql<SqlBool>`scheme = coalesce(${scheme}, scheme)`),
  );

  async function blockPages(
    read: typeof blocksOfPool,
    owners: string[],
    pools: readonly Pool[],
    request: BlockRequest,
  ): Promise<Page<Block>[]> {
    const scheme = request.scheme ?? null;
    const found = await read(owners, { ...windowOf(request), scheme: scheme as Scheme });
    return pagesOf(
      found,
      request,
      (row, index) => toBlock(row, pools[index] as Pool),
      () => blockCountOf(owners, { scheme }),
    );
  }

  const rewardDaysOf = prepareEach(
    store,
    ['from', 'to'],
    (key: Slot<string>, { from, to }: Slots<{ from: string; to: string }>) =>
      db
        .selectFrom('mining_reward_days')
        .selectAll()
        .where('key', '>=', sql<string>`${minerIdOf(key)} || cast(${from} as text)`)
        .where('key', '<=', sql<string>`${minerIdOf(key)} || cast(${to} as text)`),
  );

  /** Each miner's amounts on the kept days, oldest first, with gaps where there was none. */
  async function dailyRewards(keys: readonly string[]): Promise<{ firstDay: number; amounts: Amount[] }[]> {
    const firstDay = Math.floor(clock.now() / DAY) - KEPT_DAYS + 1;
    const found = await rewardDaysOf(keys, { from: `/${firstDay}`, to: `/${firstDay + KEPT_DAYS - 1}` });
    return found.map((rows) => {
      const amounts: Amount[] = [];
      for (const { key, amount } of rows) amounts[Number(key.slice(key.indexOf('/') + 1)) - firstDay] = amount;
      return { firstDay, amounts };
    });
  }

  return {
    rewardCharts: async (names) =>
      (await dailyRewards(names.map(keyOf))).map(({ firstDay, amounts }) =>
        Array.from(
          { length: KEPT_DAYS },
          (_, day): RewardPoint => ({ timestamp: (firstDay + day) * DAY, amount: amounts[day] ?? '0' }),
        ),
      ),

    async earnings(names) {
      const keys = names.map(keyOf);
      const [accounts, rewards] = await Promise.all([accountOf(keys, {}), dailyRewards(keys)]);
      return rewards.map(({ amounts }, index) => ({
        paid: accounts[index]?.[0]?.paid ?? '0',
        week: sumOf(amounts.slice(KEPT_DAYS - 7)),
        month: sumOf(amounts.slice(KEPT_DAYS - 30)),
      }));
    },

    async payouts(names, request) {
      const keys = names.map(keyOf);
      return pagesOf(
        await payoutsOf(keys, windowOf(request)),
        request,
        ({ key, time, txid, amount, status }, index): Payout => {
          return {
            miner: names[index] as MinerName,
            id: key.slice(key.indexOf('/') + 1),
            paidAt: time,
            amount,
            txid,
            status,
          };
        },
        () => accountOf(keys, {}),
      );
    },

    poolBlocks: (pools, request) => blockPages(blocksOfPool, coinsOf(pools), pools, request),
    minerBlocks: (names, request) =>
      blockPages(
        request.scheme ? blocksOfMinerByScheme : blocksOfMiner,
        names.map(keyOf),
        names.map(({ pool }) => pool),
        request,
      ),
  };
}
