import type { Migration } from '../../storage/migrations.ts';
import type { Store } from '../../storage/store.ts';
import { int64, text } from '../../storage/table.ts';
import type { Clock } from '../clock.ts';
import type { Environment } from '../environment.ts';

export interface FeedTables {
  feeds: { name: string; last_success_at: number | null; last_error_at: number | null; last_error: string | null };
}

const migrations: Migration[] = [
  (createTable) =>
    createTable(
      'feeds',
      { name: text, last_success_at: int64.optional, last_error_at: int64.optional, last_error: text.optional },
      { key: ['name'] },
    ),
];

/** Keeps how each feed of outside data is doing. */
export interface Feeds {
  readonly store: Store<FeedTables>;
  readonly clock: Clock;
  /** When this process last recorded each outcome of each feed. */
  readonly recordedAt: Map<string, number>;
}

export async function openFeeds({ storage, clock }: Environment): Promise<Feeds> {
  return { store: await storage.open<FeedTables>('feeds', migrations), clock, recordedAt: new Map() };
}
