import { type Caller, requireAdmin } from '../caller.ts';
import { SECOND } from '../clock.ts';
import { messageOf } from '../errors.ts';
import type { Feeds, FeedTables } from './service.ts';

const MAX_ERROR_LENGTH = 2000;

export interface FeedStatus {
  readonly name: string;
  readonly lastSuccessAt: number | null;
  readonly lastErrorAt: number | null;
  readonly lastError: string | null;
}

/** A busy feed is recorded once a second, and a failure to record never fails the feed's own work. */
async function record({ store, clock, recordedAt }: Feeds, name: string, error?: string): Promise<void> {
  const now = clock.now();
  const outcome = `${name} ${error === undefined}`;
  if (now - (recordedAt.get(outcome) ?? 0) < SECOND) return;
  recordedAt.set(outcome, now);
  const columns: Partial<FeedTables['feeds']> =
    error === undefined
      ? { last_success_at: now }
      : { last_error_at: now, last_error: error.slice(0, MAX_ERROR_LENGTH) };
  await store
    .write(({ db }) =>
      db
        .insertInto('feeds')
        .values({ ...columns, name })
        .onConflict((conflict) => conflict.column('name').doUpdateSet(columns))
        .execute(),
    )
    .catch(() => recordedAt.delete(outcome));
}

/** Runs one delivery of a feed, and records how it ended. Being stopped through `signal` is no failure of the feed. */
export async function tracked<Result>(
  feeds: Feeds,
  name: string,
  deliver: () => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  try {
    const result = await deliver();
    await record(feeds, name);
    return result;
  } catch (error) {
    if (!signal?.aborted) await record(feeds, name, messageOf(error));
    throw error;
  }
}

export function listFeeds({ store }: Feeds, caller: Caller): Promise<FeedStatus[]> {
  requireAdmin(caller);
  return store.db
    .selectFrom('feeds')
    .select(['name', 'last_success_at as lastSuccessAt', 'last_error_at as lastErrorAt', 'last_error as lastError'])
    .orderBy('name')
    .execute();
}
