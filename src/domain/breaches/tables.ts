import type { Generated } from 'kysely';
import type { Migration } from '../../storage/migrations.ts';
import { int32, int64, serialKey, text } from '../../storage/table.ts';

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
  /** Of a key in `breach_accounts`, so that the list names nobody. */
  breach_opt_outs: { digest: string };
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
  async (createTable) => {
    const id = serialKey;
    await createTable('breaches', { id, name_key: text.unique, document: text });
    await createTable(
      'breach_loads',
      { id, kind: text, subject: text, state: text, touched_at: int64 },
      { indexes: [['state', 'kind'], ['subject']] },
    );
    for (const table of KEY_TABLES) {
      await createTable(table, { key: text, load_id: int32 }, { key: ['key', 'load_id'], isClustered: true });
    }
    await createTable(
      'breach_pastes',
      { subject: text, title: text.optional, posted_at: int64.optional, email_count: int64 },
      { key: ['subject'] },
    );
    await createTable('breach_opt_outs', { digest: text }, { key: ['digest'], isClustered: true });
    await createTable(
      'breach_domains',
      {
        id,
        user_id: int64,
        name: text,
        txt_record: text,
        proof: text.optional,
        proof_ends_at: int64.optional,
        recheck_at: int64.optional,
        link_digest: text.optional.unique,
        link_ends_at: int64.optional,
        breached: int64.optional,
        breached_without_spam: int64.optional,
        breached_at_renewal: int64.optional,
      },
      { unique: [['user_id', 'name']], indexes: [['recheck_at']] },
    );
    await createTable(
      'breach_notices',
      { domain_id: int64.partOf('breach_domains.id'), subject: text, due_at: int64.optional },
      { key: ['domain_id', 'subject'], indexes: [['due_at']] },
    );
    await createTable(
      'breach_sightings',
      { subject: text, seen_at: int64, due_at: int64.optional },
      { key: ['subject'] },
    );
  },
];
