import { type Kysely, type RawBuilder, type SqlBool, sql } from 'kysely';
import type { EngineName } from '../../storage/engine.ts';
import type { Lookup } from './search-terms.ts';

const ASCII_PUNCTUATION = '!"#$%&\'()*+,-./:;<=>?@[\\]^_`{|}~';

/** The table `repo_terms (rowid, terms)` is an engine's own inverted index, told to take our terms as they are. */
interface SearchIndex {
  readonly definition: readonly RawBuilder<unknown>[];
  /** The value for the column, from terms with spaces between. */
  document(terms: string): RawBuilder<unknown>;
  /** The text that `matches` takes. */
  query(lookup: Lookup): string;
  matches(query: RawBuilder<string>): RawBuilder<SqlBool>;
  /** The engine's name for the function that finds one text in another. */
  readonly position: RawBuilder<unknown>;
}

export const SEARCH_INDEXES: Record<EngineName, SearchIndex> = {
  sqlite: {
    definition: [
      sql`create virtual table repo_terms using fts5(terms, content = '', contentless_delete = 1, detail = none,
        prefix = '1 2', tokenize = ${sql.lit(`ascii tokenchars '${ASCII_PUNCTUATION.replace("'", "''")}'`)})`,
    ],
    document: (terms) => sql.val(terms),
    query({ prefixes, terms }) {
      const quote = (term: string): string => `"${term.replaceAll('"', '""')}"`;
      return [...prefixes.map((prefix) => `${quote(prefix)}*`), ...terms.map(quote)].join(' AND ');
    },
    matches: (query) => sql`repo_terms match ${query}`,
    position: sql`instr`,
  },
  postgres: {
    definition: [
      sql`create table repo_terms (rowid bigint primary key, terms tsvector not null)`,
      // Every search reads the whole list of pending entries, so it is kept short.
      sql`create index repo_terms_by_term on repo_terms using gin (terms) with (gin_pending_list_limit = 512)`,
    ],
    document: (terms) => sql`array_to_tsvector(string_to_array(${terms}, ' '))`,
    query({ prefixes, terms }) {
      const quote = (term: string): string => `'${term.replace(/['\\]/g, '$&$&')}'`;
      return [...prefixes.map((prefix) => `${quote(prefix)}:*`), ...terms.map(quote)].join(' & ');
    },
    // The planner takes any prefix for a common one and would scan. In a subquery, it cannot see that there is one.
    matches: (query) => sql`terms @@ (select cast(${query} as tsquery))`,
    position: sql`strpos`,
  },
};

export async function createSearchIndex(db: Kysely<unknown>, engine: EngineName): Promise<void> {
  for (const statement of SEARCH_INDEXES[engine].definition) await statement.execute(db);
}
