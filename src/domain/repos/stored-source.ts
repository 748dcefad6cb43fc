import { z } from 'zod';
import { anyOf } from '../../storage/topic.ts';
import type { Accounts } from '../accounts/service.ts';
import { boundaries, type Clock, SECOND } from '../clock.ts';
import { pageOf, positionAfter } from '../page.ts';
import { remember, rememberByKey } from '../remember.ts';
import { type RepoStore, saveChanges, writeList } from './changes.ts';
import { findMatches, type Matches, readWindow } from './list-queries.ts';
import type { Listing, RepoQuery, RepoSource, Sort } from './repo.ts';
import { revised, toRepos } from './rows.ts';
import { fold } from './search-terms.ts';
import { ORDERS } from './tables.ts';

const MAX_LISTING_BYTES = 16 * 2 ** 20;
const MAX_MATCHES_BYTES = 4 * 2 ** 20;

/** A cursor begins with its sort, so that one from another order is refused. */
const CURSORS: Record<Sort, z.ZodType<[Sort, ...number[]]>> = {
  trending: z.tuple([z.literal('trending'), z.int32(), z.number(), z.int()]),
  new: z.tuple([z.literal('new'), z.int(), z.int()]),
  top: z.tuple([z.literal('top'), z.int32(), z.int32(), z.int()]),
};

/** Counts the bytes that REST keeps beside a listing, too. */
function weightOf({ items }: Listing, key: string): number {
  return items.reduce(
    (sum, { url, description }) => sum + 600 + 6 * (url.length + (description?.length ?? 0)),
    1300 + 4 * key.length,
  );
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
  const keepMatches = rememberByKey<Matches>(
    textTopic,
    MAX_MATCHES_BYTES,
    ({ ids = [] }, key) => 300 + 2 * key.length + 8 * ids.length,
  );
  const keepListing = rememberByKey(contents, MAX_LISTING_BYTES, weightOf);

  async function read(query: RepoQuery): Promise<Listing> {
    const { sort, first, offset } = query;
    const position = positionAfter(query, CURSORS[sort])?.slice(1) as number[] | undefined;
    const filter = { search: fold(query.search), language: fold(query.language) };
    const matches = await keepMatches(JSON.stringify(filter), () => findMatches(store, filter));
    const rows = await readWindow(store, { ...filter, sort, position, limit: first + 1, offset }, matches);
    const { total } = matches;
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
