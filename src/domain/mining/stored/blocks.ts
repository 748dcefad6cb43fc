import { type SqlBool, sql } from 'kysely';
import { limitOf, prepareEach } from '../../../storage/prepare-each.ts';
import type { Slot } from '../../../storage/store.ts';
import { type Page, pageOf } from '../../page.ts';
import { keyOf } from '../names.ts';
import type { Block, Pool, Scheme } from '../pool.ts';
import type { BlockRequest, MiningSource } from '../source.ts';
import type { MiningStore, RowOf } from '../tables.ts';
import { coinsOf } from './pools.ts';
import { type Window, windowOf } from './window.ts';

type BlockRow = RowOf<'mining_blocks'>;
type BlockList = (owners: readonly string[], scheme: Scheme | null, ...window: Window) => Promise<BlockRow[][]>;

export function toBlock(row: BlockRow, pool: Pool): Block {
  const { hash, height, time, reward, status, address, worker, scheme, effort } = row;
  return { pool, hash, height, foundAt: time, reward, status, address, worker, scheme, effort };
}

/** Each kind of list is a statement of its own, so that it walks an index of its own. */
function blockList(store: MiningStore, ownerColumn: 'coin' | 'miner_key', { byScheme = false } = {}): BlockList {
  return prepareEach(
    store,
    (
      owner,
      scheme: Slot<Scheme | null>,
      time: Slot<number>,
      key: Slot<string>,
      limit: Slot<number>,
      skip: Slot<number>,
    ) =>
      store.db
        .selectFrom('mining_blocks')
        .selectAll()
        .where(ownerColumn, '=', owner)
        .$if(byScheme, (query) => query.where('scheme', '=', scheme))
        .where(sql<SqlBool>`("time", "key") < (${time}, ${key})`)
        .orderBy('time', 'desc')
        .orderBy('key', 'desc')
        .limit(limitOf(limit))
        .offset(skip),
  );
}

export function storedBlocks(store: MiningStore): Pick<MiningSource, 'poolBlocks' | 'minerBlocks'> {
  const ofPools = blockList(store, 'coin');
  const ofMiners = blockList(store, 'miner_key');
  const ofMinersByScheme = blockList(store, 'miner_key', { byScheme: true });
  const countsOf = prepareEach(store, (owner, scheme: Slot<Scheme | null>) =>
    store.db
      .selectFrom('mining_block_counts')
      .select(sql<number | null>`cast(sum(count) as bigint)`.as('count'))
      .where('owner', '=', owner)
      .where(sql<SqlBool>`scheme = coalesce(${scheme}, scheme)`),
  );

  /** Counts all the lists together, when the first is asked for its length. */
  async function pagesOf(
    list: BlockList,
    owners: readonly string[],
    pools: readonly Pool[],
    request: BlockRequest,
  ): Promise<Page<Block>[]> {
    const scheme = request.scheme ?? null;
    const found = await list(owners, scheme, ...windowOf(request));
    let counts: ReturnType<typeof countsOf> | undefined;
    return pools.map((pool, index) => {
      const total = async (): Promise<number> => {
        counts ??= countsOf(owners, scheme);
        return (await counts)[index]?.[0]?.count ?? 0;
      };
      const page = pageOf(found[index] ?? [], request.first, ({ time, key }) => [time, key], total);
      return { ...page, items: page.items.map((row) => toBlock(row, pool)) };
    });
  }

  return {
    poolBlocks: (pools, request) => pagesOf(ofPools, coinsOf(pools), pools, request),
    minerBlocks(names, request) {
      const pools = names.map(({ pool }) => pool);
      return pagesOf(request.scheme ? ofMinersByScheme : ofMiners, names.map(keyOf), pools, request);
    },
  };
}
