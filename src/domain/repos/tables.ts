import type { Migration } from '../../storage/migrations.ts';
import type { Sort } from './repo.ts';
import { createSearchIndex } from './search-index.ts';

export interface RepoRow {
  id: number;
  url_key: string;
  url: string;
  owner: string;
  name: string;
  description: string | null;
  stars: number;
  language: string | null;
  upvote_count: number;
  boosted_until: number | null;
  submitter_id: number | null;
  submitted_by: string | null;
  submitted_at: number;
  // The rest is derived from the above, for indexes.
  is_boosted: number;
  heat: number;
  language_key: string;
  search_text: string;
}

export interface RepoTables {
  repos: RepoRow;
  repo_votes: { user_id: number; repo_id: number };
  /** Running figures, so that no read counts rows and no id is given out twice. */
  repo_tallies: { name: string; value: number };
}

export type SortColumn = { [Column in keyof RepoRow]: RepoRow[Column] extends number ? Column : never }[keyof RepoRow];

/** Every column descends, so that one comparison of rows finds a cursor's place in an index. */
export const ORDERS: Record<Sort, readonly SortColumn[]> = {
  trending: ['is_boosted', 'heat', 'id'],
  new: ['submitted_at', 'id'],
  top: ['upvote_count', 'stars', 'id'],
};

export const migrations: Migration[] = [
  async (db, types, engine) => {
    await db.schema
      .createTable('repos')
      // As `integer` it would be SQLite's rowid, on which a comparison of rows cannot seek.
      .addColumn('id', 'bigint', (column) => column.notNull().primaryKey())
      .addColumn('url_key', types.text, (column) => column.notNull().unique())
      .addColumn('url', types.text, (column) => column.notNull())
      .addColumn('owner', types.text, (column) => column.notNull())
      .addColumn('name', types.text, (column) => column.notNull())
      .addColumn('description', types.text)
      .addColumn('stars', 'integer', (column) => column.notNull())
      .addColumn('language', types.text)
      .addColumn('upvote_count', 'integer', (column) => column.notNull())
      .addColumn('boosted_until', types.int64)
      .addColumn('submitter_id', types.int64)
      .addColumn('submitted_by', types.text)
      .addColumn('submitted_at', types.int64, (column) => column.notNull())
      .addColumn('is_boosted', 'integer', (column) => column.notNull())
      .addColumn('heat', 'double precision', (column) => column.notNull())
      .addColumn('language_key', types.text, (column) => column.notNull())
      .addColumn('search_text', types.text, (column) => column.notNull())
      .execute();
    const index = (name: string, columns: readonly string[]) =>
      db.schema
        .createIndex(`repos_by_${name}`)
        .on('repos')
        .columns([...columns]);
    for (const [sort, columns] of Object.entries(ORDERS)) {
      await index(sort, columns).execute();
      await index(`language_and_${sort}`, ['language_key', ...columns]).execute();
    }
    await index('submitter', ['submitter_id', 'submitted_at', 'id']).where('submitter_id', 'is not', null).execute();
    await index('boost', ['boosted_until']).where('boosted_until', 'is not', null).execute();
    await createSearchIndex(db, engine);

    await db.schema
      .createTable('repo_votes')
      .addColumn('user_id', types.int64, (column) => column.notNull())
      .addColumn('repo_id', types.int64, (column) => column.notNull().references('repos.id').onDelete('cascade'))
      .addPrimaryKeyConstraint('repo_votes_key', ['user_id', 'repo_id'])
      .execute();
    await db.schema.createIndex('repo_votes_by_repo').on('repo_votes').column('repo_id').execute();

    await db.schema
      .createTable('repo_tallies')
      .addColumn('name', types.text, (column) => column.primaryKey())
      .addColumn('value', types.int64, (column) => column.notNull())
      .execute();
  },
];
