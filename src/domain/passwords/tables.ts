import { sql } from 'kysely';
import type { Migration } from '../../storage/migrations.ts';
import { bytes, int32, int64, text } from '../../storage/table.ts';
import { HASH_TYPES, type HashType, PREFIX_COUNT, type RangeName } from './hash.ts';
import type { Range } from './range.ts';

export interface PasswordTables {
  /** A row alone does not cover its prefix: it may come from a list that was never read to its end. */
  password_ranges: { id: number } & Range;
  /** The hash types of which a whole list was imported. It covers every prefix. */
  password_lists: { hash_type: HashType };
  /** The prefixes that arrived as whole ranges. Each covers itself. */
  password_deliveries: {
    id: number;
    /** The server that `etag` is from. */
    origin: string | null;
    etag: string | null;
    /** Set only for a range that was fetched on demand. */
    stale_at: number | null;
  };
}

export function rangeId({ type, prefix }: RangeName): number {
  return HASH_TYPES.indexOf(type) * PREFIX_COUNT + prefix;
}

export const migrations: Migration[] = [
  async (createTable, db, engine) => {
    await createTable('password_ranges', { id: int32, size: int32, md5: text, gzip: bytes }, { key: ['id'] });
    if (engine === 'postgres') {
      // Spares each write a vain attempt to compress it again.
      await sql`alter table password_ranges alter column gzip set storage external`.execute(db);
    }
    await createTable('password_lists', { hash_type: text }, { key: ['hash_type'] });
    await createTable(
      'password_deliveries',
      { id: int32, origin: text.optional, etag: text.optional, stale_at: int64.optional },
      { key: ['id'] },
    );
  },
];
