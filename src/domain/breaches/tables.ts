import { type Generated, sql } from 'kysely';
import type { Migration } from '../../storage/migrations.ts';

/**
 * The large tables share one shape: a key of words with a space between them, and the load that brought it.
 * A space sorts before every character of a word, so all keys that begin with the same words are one range.
 */
export const KEY_TABLES = [
  /** `DOMAIN ALIAS`, or `# DIGEST` for a username or a phone number. */
  'breach_accounts',
  /** `DOMAIN ALIAS`. */
  'breach_paste_accounts',
  /** `DOMAIN ALIAS WEBSITE`. */
  'breach_logins',
  /** `WEBSITE ALIAS@DOMAIN`. */
  'breach_website_logins',
] as const;

export type KeyTable = (typeof KEY_TABLES)[number];

export interface KeyRow {
  key: string;
  load_id: number;
}

export type LoadKind = 'accounts' | 'stealer-logs' | 'paste';
export type DomainProof = 'dns' | 'mail' | 'operator';

export interface BreachTables extends Record<KeyTable, KeyRow> {
  /** The catalogue is always read whole, so a breach is one JSON document. */
  breaches: { id: Generated<number>; name_key: string; document: string };
  /** One run of an import. Its rows count only once it is published. */
  breach_loads: {
    id: Generated<number>;
    kind: LoadKind;
    /** A breach's name key, or a paste's `SOURCE ID`. */
    subject: string;
    state: 'copying' | 'published' | 'abandoned';
    touched_at: number;
  };
  breach_pastes: { subject: string; title: string | null; posted_at: number | null; email_count: number };
  /** Keyed like `breach_accounts`. */
  breach_opt_outs: { key: string };
  breach_domains: {
    id: Generated<number>;
    user_id: number;
    name: string;
    txt_record: string;
    proof: DomainProof | null;
    /** Null for the operator's word, which does not lapse. */
    proof_ends_at: number | null;
    recheck_at: number | null;
    link_digest: string | null;
    link_ends_at: number | null;
    breached: number | null;
    breached_without_spam: number | null;
    breached_at_renewal: number | null;
  };
  /** A breach that a domain's owner may have to be told of. `due_at` is null once they have been. */
  breach_notices: { domain_id: number; subject: string; due_at: number | null };
  /** The breaches that an upstream has listed. `due_at` is when to search for one that is still news. */
  breach_sightings: { subject: string; seen_at: number; due_at: number | null };
}

export const migrations: Migration[] = [
  async (db, types, engine) => {
    await db.schema
      .createTable('breaches')
      .addColumn('id', types.serialKey)
      .addColumn('name_key', types.text, (column) => column.notNull().unique())
      .addColumn('document', types.text, (column) => column.notNull())
      .execute();
    await db.schema
      .createTable('breach_loads')
      .addColumn('id', types.serialKey)
      .addColumn('kind', types.text, (column) => column.notNull())
      .addColumn('subject', types.text, (column) => column.notNull())
      .addColumn('state', types.text, (column) => column.notNull())
      .addColumn('touched_at', types.int64, (column) => column.notNull())
      .execute();
    await db.schema.createIndex('breach_loads_by_state').on('breach_loads').columns(['state', 'kind']).execute();
    await db.schema.createIndex('breach_loads_by_subject').on('breach_loads').column('subject').execute();
    for (const table of KEY_TABLES) {
      await db.schema
        .createTable(table)
        .addColumn('key', types.text, (column) => column.notNull())
        .addColumn('load_id', 'integer', (column) => column.notNull())
        .addPrimaryKeyConstraint(`${table}_key`, ['key', 'load_id'])
        .modifyEnd(engine === 'sqlite' ? sql`without rowid` : sql``)
        .execute();
    }
    await db.schema
      .createTable('breach_pastes')
      .addColumn('subject', types.text, (column) => column.primaryKey())
      .addColumn('title', types.text)
      .addColumn('posted_at', types.int64)
      .addColumn('email_count', types.int64, (column) => column.notNull())
      .execute();
    await db.schema
      .createTable('breach_opt_outs')
      .addColumn('key', types.text, (column) => column.primaryKey())
      .execute();
    await db.schema
      .createTable('breach_domains')
      .addColumn('id', types.serialKey)
      .addColumn('user_id', types.int64, (column) => column.notNull())
      .addColumn('name', types.text, (column) => column.notNull())
      .addColumn('txt_record', types.text, (column) => column.notNull())
      .addColumn('proof', types.text)
      .addColumn('proof_ends_at', types.int64)
      .addColumn('recheck_at', types.int64)
      .addColumn('link_digest', types.text, (column) => column.unique())
      .addColumn('link_ends_at', types.int64)
      .addColumn('breached', types.int64)
      .addColumn('breached_without_spam', types.int64)
      .addColumn('breached_at_renewal', types.int64)
      .addUniqueConstraint('breach_domains_of_user', ['user_id', 'name'])
      .execute();
    await db.schema.createIndex('breach_domains_by_recheck').on('breach_domains').column('recheck_at').execute();
    await db.schema
      .createTable('breach_notices')
      .addColumn('domain_id', types.int64, (column) =>
        column.notNull().references('breach_domains.id').onDelete('cascade'),
      )
      .addColumn('subject', types.text, (column) => column.notNull())
      .addColumn('due_at', types.int64)
      .addPrimaryKeyConstraint('breach_notices_key', ['domain_id', 'subject'])
      .execute();
    await db.schema.createIndex('breach_notices_by_due').on('breach_notices').column('due_at').execute();
    await db.schema
      .createTable('breach_sightings')
      .addColumn('subject', types.text, (column) => column.primaryKey())
      .addColumn('seen_at', types.int64, (column) => column.notNull())
      .addColumn('due_at', types.int64)
      .execute();
  },
];
