import { type Kysely, type RawBuilder, type SqlBool, sql } from 'kysely';
import type { EngineName } from '../../storage/engine.ts';
import { type Lookup, SPACE_MARK } from './search-terms.ts';

const ASCII_PUNCTUATION = '!"#$%&\'()*+,-./:;<=>?@[\\]^_`{|}~';

/** The table `repo_terms (rowid, terms)` is an engine's own inverted index, told to take our terms as they are. */
interface SearchIndex {
  readonly definition: readonly RawBuilder<unknown>[];
  /** Takes a JSON object of ids, each with its terms with spaces between. */
  insert(entries: string): readonly RawBuilder<unknown>[];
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
        prefix = '1 2', tokenize = ${sql.lit(`ascii tokenchars '${ASCII_PUNCTUATION.replace("'", "''")}${SPACE_MARK}'`)})`,
      // Terms are gathered for a whole batch, and merged many batches at a time, so each is written few times.
      sql`insert into repo_terms (repo_terms, rank) values ('hashsize', 16000000), ('automerge', 16), ('crisismerge', 64)`,
    ],
    insert: (entries) => [sql`insert into repo_terms (rowid, terms) select key, value from json_each(${entries})`],
    query({ terms, prefix }) {
      const quote = (term: string): string => `"${term.replaceAll('"', '""')}"`;
      return [...terms.map(quote), `${quote(prefix)}*`].join(' AND ');
    },
    matches: (query) => sql`repo_terms match ${query}`,
    position: sql`instr`,
  },
  postgres: {
    definition: [
      sql`create table repo_terms (rowid bigint primary key, terms tsvector not null)`,
      sql`create index repo_terms_by_term on repo_terms using gin (terms) with (gin_pending_list_limit = 16384)`,
    ],
    insert: (entries) => [
      sql`insert into repo_terms select key::bigint, array_to_tsvector(string_to_array(value, ' ')) from json_each_text(${entries})`,
      // New entries wait in a list, to be merged together. Every search would have to read through it.
      sql`select gin_clean_pending_list('repo_terms_by_term')`,
    ],
    query({ terms, prefix }) {
      const quote = (term: string): string => `'${term.replace(/['\\]/g, '$&$&')}'`;
      return [...terms.map(quote), `${quote(prefix)}:*`].join(' & ');
    },
    // The planner takes any prefix for a common one and would scan. In a subquery, it cannot see that there is one.
    matches: (query) => sql`terms @@ (select cast(${query} as tsquery))`,
    position: sql`strpos`,
  },
};

export async function createSearchIndex(db: Kysely<unknown>, engine: EngineName): Promise<void> {
  for (const statement of SEARCH_INDEXES[engine].definition) await statement.execute(db);
}
