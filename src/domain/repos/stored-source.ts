import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { anyOf, type Versioned } from '../../storage/topic.ts';
import type { Accounts } from '../accounts/service.ts';
import { boundaries, type Clock, SECOND } from '../clock.ts';
import { pageOf, positionAfter } from '../page.ts';
import { remember } from '../remember.ts';
import { countMatches, readWindow } from './list-queries.ts';
import type { Listing, RepoQuery, RepoSource, Sort } from './repo.ts';
import { type RepoStore, revised, saveChanges, toRepos, writeList } from './rows.ts';
import { fold, isUnmatchable } from './search-terms.ts';
import { ORDERS } from './tables.ts';

const MAX_LISTING_BYTES = 32 * 2 ** 20;
const MAX_TOTALS_BYTES = 2 ** 20;

/** A cursor begins with its sort, so that one from another order is refused. */
const CURSORS: Record<Sort, z.ZodType<[Sort, ...number[]]>> = {
  trending: z.tuple([z.literal('trending'), z.int32(), z.number(), z.int()]),
  new: z.tuple([z.literal('new'), z.int(), z.int()]),
  top: z.tuple([z.literal('top'), z.int32(), z.int32(), z.int()]),
};

/** Keeps values by key until `changes` moves on. */
function keeping<Value extends object | number>(changes: Versioned, maxSize: number, weigh: (value: Value) => number) {
  const kept = new LRUCache<string, { version: number; value: Value }>({
    maxSize,
    sizeCalculation: ({ value }, key) => 2 * key.length + weigh(value),
  });
  return async (key: string, load: () => Promise<Value>): Promise<Value> => {
    const { version } = changes;
    const entry = kept.get(key);
    if (entry?.version === version) return entry.value;
    const value = await load();
    kept.set(key, { version, value });
    return value;
  };
}

/** Counts the bytes that REST keeps beside a listing, too. */
function weightOf({ items }: Listing): number {
  return items.reduce((sum, { url, description }) => sum + 600 + 6 * (url.length + (description?.length ?? 0)), 1000);
}

/** The indexes hold whether a boost is on, so one that has run out is ended before the list is read. */
async function endLapsedBoosts(stored: RepoStore, now: number): Promise<void> {
  const lapsed = (db: RepoStore['store']['db']) =>
    db.selectFrom('repos').selectAll().where('boosted_until', '<=', now).limit(200).execute();
  while ((await lapsed(stored.store.db)).length > 0) {
    await writeList(stored, async (tx) => {
      const changes = (await lapsed(tx.db)).map((row) => revised(row, { boosted_until: null }));
      await saveChanges(stored, tx, changes);
    });
  }
}

export interface StoredSource extends RepoSource {
  /** Call before reading rows. Boosts end on whole seconds. */
  settleBoosts(): Promise<void>;
}

export function storedSource(stored: RepoStore, accounts: Accounts, clock: Clock): StoredSource {
  const { store, listTopic, textTopic } = stored;
  const seconds = boundaries(clock, SECOND);
  const contents = anyOf([listTopic, accounts.profileChanges]);
  const settleBoosts = remember(seconds, () => endLapsedBoosts(stored, clock.now()));
  const keepTotal = keeping<number>(textTopic, MAX_TOTALS_BYTES, () => 200);
  const keepListing = keeping(contents, MAX_LISTING_BYTES, weightOf);

  async function read(query: RepoQuery): Promise<Listing> {
    const { sort, first, offset } = query;
    const position = positionAfter(query, CURSORS[sort])?.slice(1) as number[] | undefined;
    const filter = { search: fold(query.search), language: fold(query.language) };
    const total = isUnmatchable(filter)
      ? 0
      : await keepTotal(`${filter.language}\n${filter.search}`, () => countMatches(store, filter));
    const rows = await readWindow(store, { ...filter, sort, position, limit: first + 1, offset }, total);
    const page = pageOf(
      rows,
      first,
      (row) => [sort, ...ORDERS[sort].map((column) => row[column])],
      () => total,
    );
    return { ...page, items: await toRepos(accounts, page.items), query, total: () => total };
  }

  return {
    settleBoosts,
    async list(query) {
      await settleBoosts();
      const { sort, first, offset, after, language, search } = query;
      return keepListing(JSON.stringify([sort, first, offset, after, language, search]), () => read(query));
    },
  };
}
