import type { Migration } from '../../storage/migrations.ts';
import { Column, int32, int64, real, text } from '../../storage/table.ts';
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
  async (createTable, db, engine) => {
    await createTable(
      'repos',
      {
        // As `integer` it would be SQLite's rowid, on which a comparison of rows cannot seek.
        id: new Column({ sqlite: 'bigint', postgres: 'bigint' }),
        url_key: text.unique,
        url: text,
        owner: text,
        name: text,
        description: text.optional,
        stars: int32,
        language: text.optional,
        upvote_count: int32,
        boosted_until: int64.optional,
        submitter_id: int64.optional,
        submitted_by: text.optional,
        submitted_at: int64,
        is_boosted: int32,
        heat: real,
        language_key: text,
        search_text: text,
      },
      { key: ['id'], indexes: Object.values(ORDERS).flatMap((order) => [order, ['language_key', ...order]]) },
    );
    const whereSet = (column: string, ...rest: string[]): Promise<void> =>
      db.schema
        .createIndex(`repos_by_${column}`)
        .on('repos')
        .columns([column, ...rest])
        .where(column, 'is not', null)
        .execute();
    await whereSet('submitter_id', 'submitted_at', 'id');
    await whereSet('boosted_until');
    await createSearchIndex(db, engine);
    await createTable(
      'repo_votes',
      { user_id: int64, repo_id: int64.partOf('repos.id') },
      { key: ['user_id', 'repo_id'], indexes: [['repo_id']] },
    );
    await createTable('repo_tallies', { name: text, value: int64 }, { key: ['name'] });
  },
];
