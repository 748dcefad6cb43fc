import { sql } from 'kysely';
import type { Store, Transaction } from '../../storage/store.ts';
import type { Topic } from '../../storage/topic.ts';
import { upsert } from '../../storage/upsert.ts';
import { SEARCH_INDEXES } from './search-index.ts';
import { termsOf } from './search-terms.ts';
import type { RepoRow, RepoTables } from './tables.ts';

const LAST_ID = 'last id';

export interface RepoStore {
  readonly store: Store<RepoTables>;
  readonly listTopic: Topic;
  /** Changes only with what filters see, and so not with votes. */
  readonly textTopic: Topic;
}

export type RepoTransaction = Transaction<RepoTables>;

/** The name of the tally of one language's repositories, or of all for an empty key. */
export function tallyOf(languageKey: string): string {
  return `total ${languageKey}`;
}

/** Every write goes through here, one at a time, so each may decide from what it reads. */
export function writeList<Result>(
  { store }: RepoStore,
  work: (tx: RepoTransaction) => Promise<Result>,
): Promise<Result> {
  return store.write(async (tx) => {
    await tx.lock('list');
    return work(tx);
  });
}

export async function lastId({ db }: RepoTransaction): Promise<number> {
  const tally = await db.selectFrom('repo_tallies').select('value').where('name', '=', LAST_ID).executeTakeFirst();
  return tally?.value ?? 0;
}

/** A row that is added has no `before`, and one that is removed has no `after`. */
export interface Change {
  readonly before?: RepoRow | undefined;
  readonly after?: RepoRow | undefined;
}

function sidesOf(changes: readonly Change[]): [before: RepoRow[], after: RepoRow[]] {
  return [changes.flatMap(({ before }) => before ?? []), changes.flatMap(({ after }) => after ?? [])];
}

async function updateTallies(tx: RepoTransaction, gone: RepoRow[], come: RepoRow[]): Promise<void> {
  const last = await lastId(tx);
  const steps = new Map([[LAST_ID, Math.max(last, ...come.map((row) => row.id)) - last]]);
  const count = (row: RepoRow, step: number): void => {
    for (const name of new Set(['', row.language_key].map(tallyOf))) steps.set(name, (steps.get(name) ?? 0) + step);
  };
  for (const row of gone) count(row, -1);
  for (const row of come) count(row, 1);
  const rows = [...steps].map(([name, value]) => ({ name, value }));
  await upsert(tx.db, 'repo_tallies', ['name'], rows, { mode: 'add' });
}

async function updateTerms({ store }: RepoStore, tx: RepoTransaction, gone: RepoRow[], come: RepoRow[]): Promise<void> {
  const ids = gone.map((row) => row.id);
  const entries = Object.fromEntries(come.map((row) => [row.id, termsOf(row.search_text, row.language_key)]));
  if (gone.length > 0) await sql`delete from repo_terms where ${store.oneOf('rowid', ids)}`.execute(tx.db);
  for (const statement of SEARCH_INDEXES[store.engine].insert(JSON.stringify(entries))) await statement.execute(tx.db);
}

/** Writes rows, and keeps the tallies, the search index and the caches in step with them. */
export async function saveChanges(stored: RepoStore, tx: RepoTransaction, changes: readonly Change[]): Promise<void> {
  if (changes.length === 0) return;
  const [, rows] = sidesOf(changes);
  const removedIds = changes.flatMap(({ before, after }) => (before && !after ? before.id : []));
  if (removedIds.length > 0) await tx.db.deleteFrom('repos').where(stored.store.oneOf('id', removedIds)).execute();
  await upsert(tx.db, 'repos', ['id'], rows, { keep: ['url_key'] });
  tx.changed(stored.listTopic);

  const reworded = changes.filter(
    ({ before, after }) => before?.search_text !== after?.search_text || before?.language_key !== after?.language_key,
  );
  if (reworded.length === 0) return;
  await updateTallies(tx, ...sidesOf(reworded));
  await updateTerms(stored, tx, ...sidesOf(reworded));
  tx.changed(stored.textTopic);
}

/** For a restore, which copies plain tables only. */
export async function rebuildSearchIndex(stored: RepoStore): Promise<void> {
  await writeList(stored, (tx) => sql`delete from repo_terms`.execute(tx.db));
  const indexAfter = (id: number): Promise<number | undefined> =>
    writeList(stored, async (tx) => {
      const rows = await tx.db.selectFrom('repos').selectAll().where('id', '>', id).orderBy('id').limit(500).execute();
      await updateTerms(stored, tx, [], rows);
      tx.changed(stored.textTopic);
      tx.changed(stored.listTopic);
      return rows.at(-1)?.id;
    });
  let last: number | undefined = 0;
  while (last !== undefined) last = await indexAfter(last);
}
