import { type Caller, requireUser } from '../caller.ts';
import { refuse } from '../errors.ts';
import { type Page, type PageRequest, pageOfList } from '../page.ts';
import type { Miner, MinerName } from './miner.ts';
import { keyOf } from './names.ts';
import { findMiner, requireMiner, requirePool } from './reads.ts';
import type { Mining } from './service.ts';

const MAX_WATCHED = 100;

export async function watchMiner(mining: Mining, caller: Caller, coin: string, address: string): Promise<Miner> {
  const { id } = requireUser(caller);
  const miner = await requireMiner(mining, coin, address);
  await mining.store.write(async ({ db, lock }) => {
    await lock(`watches of ${id}`);
    const watched = await db.selectFrom('mining_watches').select('miner_key').where('user_id', '=', id).execute();
    if (watched.some(({ miner_key }) => miner_key === keyOf(miner))) return;
    if (watched.length >= MAX_WATCHED) refuse('CONFLICT', `You can watch up to ${MAX_WATCHED} miners.`);
    await db
      .insertInto('mining_watches')
      .values({ user_id: id, miner_key: keyOf(miner), coin: miner.pool.coin, address: miner.address })
      .execute();
  });
  return miner;
}

export async function unwatchMiner(
  mining: Mining,
  caller: Caller,
  coin: string,
  address: string,
): Promise<Miner | null> {
  const { id } = requireUser(caller);
  const name = { pool: await requirePool(mining, coin), address: address.trim() };
  await mining.store.write(({ db }) =>
    db.deleteFrom('mining_watches').where('user_id', '=', id).where('miner_key', '=', keyOf(name)).execute(),
  );
  return findMiner(mining, name);
}

/** The miners that the caller watches, newest first. */
async function watchedNames({ store, source }: Mining, caller: Caller): Promise<MinerName[]> {
  const { id } = requireUser(caller);
  const pools = await source.pools();
  const rows = await store.db
    .selectFrom('mining_watches')
    .select(['coin', 'address'])
    .where('user_id', '=', id)
    .orderBy('id', 'desc')
    .execute();
  return rows.flatMap(({ coin, address }) => {
    const pool = pools.get(coin);
    return pool ? [{ pool, address }] : [];
  });
}

export async function watchedMiners(mining: Mining, caller: Caller, request: PageRequest): Promise<Page<Miner>> {
  const page = pageOfList(await watchedNames(mining, caller), request, keyOf);
  return { ...page, items: (await mining.source.miners(page.items)).filter((miner) => miner !== null) };
}

/** Null for each miner unless the caller is signed in. */
export async function areWatched(
  mining: Mining,
  caller: Caller,
  miners: readonly Miner[],
): Promise<(boolean | null)[]> {
  const keys = caller.session && new Set((await watchedNames(mining, caller)).map(keyOf));
  return miners.map((miner) => keys?.has(keyOf(miner)) ?? null);
}

export async function forgetWatcher({ store }: Mining, userId: number): Promise<void> {
  await store.write(({ db }) => db.deleteFrom('mining_watches').where('user_id', '=', userId).execute());
}
