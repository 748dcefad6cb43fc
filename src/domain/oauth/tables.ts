import { type ColumnDefinitionBuilder, type Generated, sql } from 'kysely';
import type { Migration } from '../../storage/migrations.ts';

export type ClientType = 'CONFIDENTIAL' | 'PUBLIC';
export type ClientStatus = 'PENDING' | 'APPROVED' | 'REJECTED';

/**
 * What a user allowed. It counts only while its client exists and has the same generation,
 * so one write ends all of a client's tokens, however many there are.
 */
export interface GrantColumns {
  client_key: number;
  generation: number;
  user_id: number;
  /** Separated by spaces, like every list here. */
  scopes: string;
  is_legacy: number;
}

export interface OAuthTables {
  oauth_clients: {
    key: Generated<number>;
    client_id: string;
    owner_id: number;
    type: ClientType;
    status: ClientStatus;
    revision: Generated<number>;
    generation: Generated<number>;
    name: string;
    purpose: string | null;
    website_url: string | null;
    logo_digest: string | null;
    redirect_uris: string;
    scopes: string;
    rejection_reason: string | null;
    created_at: number;
  };
  oauth_logos: { client_key: number; media_type: string; content: Buffer };
  oauth_secrets: { id: Generated<number>; client_key: number; digest: string; hint: string | null; created_at: number };
  /** A grant begins as an authorization code, and keeps the code's digest so that a replay can be traced to it. */
  oauth_grants: GrantColumns & {
    id: Generated<number>;
    code_digest: string;
    redirect_uri: string;
    code_challenge: string | null;
    is_redeemed: Generated<number>;
    created_at: number;
    /** That of the code, then that of the newest refresh token. */
    expires_at: number;
  };
  /** Repeats the grant's columns, to spare every API call a second search of a large table. */
  oauth_access_tokens: GrantColumns & { digest: string; grant_id: number; expires_at: number };
  oauth_refresh_tokens: { digest: string; grant_id: number; used_at: number | null; expires_at: number };
  oauth_booking_limits: {
    user_id: number;
    per_day: number | null;
    per_week: number | null;
    per_month: number | null;
    per_year: number | null;
  };
  oauth_signing_keys: { purpose: 'platform'; seed: string };
}

type Constraint = (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder;

const required: Constraint = (column) => column.notNull();
const unique: Constraint = (column) => column.notNull().unique();
const primary: Constraint = (column) => column.primaryKey();
const from =
  (start: number): Constraint =>
  (column) =>
    column.notNull().defaultTo(start);
const partOf =
  (parent: string): Constraint =>
  (column) =>
    column.notNull().references(parent).onDelete('cascade');

export const migrations: Migration[] = [
  async ({ schema }, { text, bytes, int64, serialKey }, engine) => {
    const withGrantColumns = (table: string) =>
      schema
        .createTable(table)
        .addColumn('client_key', int64, required)
        .addColumn('generation', 'integer', required)
        .addColumn('user_id', int64, required)
        .addColumn('scopes', text, required)
        .addColumn('is_legacy', 'integer', required)
        .addColumn('expires_at', int64, required);
    const clustered = sql.raw(engine === 'sqlite' ? 'without rowid' : '');
    const index = (table: string, ...columns: string[]) =>
      schema.createIndex(`${table}_by_${columns[0]}`).on(table).columns(columns);

    const statements = [
      schema
        .createTable('oauth_clients')
        .addColumn('key', serialKey)
        .addColumn('client_id', text, unique)
        .addColumn('owner_id', int64, required)
        .addColumn('type', text, required)
        .addColumn('status', text, required)
        .addColumn('revision', 'integer', from(1))
        .addColumn('generation', 'integer', from(1))
        .addColumn('name', text, required)
        .addColumn('purpose', text)
        .addColumn('website_url', text)
        .addColumn('logo_digest', text)
        .addColumn('redirect_uris', text, required)
        .addColumn('scopes', text, required)
        .addColumn('rejection_reason', text)
        .addColumn('created_at', int64, required),
      index('oauth_clients', 'owner_id', 'key'),
      index('oauth_clients', 'status', 'key'),
      schema
        .createTable('oauth_logos')
        .addColumn('client_key', int64, (column) => primary(partOf('oauth_clients.key')(column)))
        .addColumn('media_type', text, required)
        .addColumn('content', bytes, required),
      schema
        .createTable('oauth_secrets')
        .addColumn('id', serialKey)
        .addColumn('client_key', int64, partOf('oauth_clients.key'))
        .addColumn('digest', text, required)
        .addColumn('hint', text)
        .addColumn('created_at', int64, required),
      index('oauth_secrets', 'client_key'),
      withGrantColumns('oauth_grants')
        .addColumn('id', serialKey)
        .addColumn('code_digest', text, unique)
        .addColumn('redirect_uri', text, required)
        .addColumn('code_challenge', text)
        .addColumn('is_redeemed', 'integer', from(0))
        .addColumn('created_at', int64, required),
      index('oauth_grants', 'user_id', 'client_key', 'is_legacy'),
      index('oauth_grants', 'expires_at'),
      withGrantColumns('oauth_access_tokens')
        .addColumn('digest', text, primary)
        .addColumn('grant_id', int64, partOf('oauth_grants.id'))
        .modifyEnd(clustered),
      index('oauth_access_tokens', 'grant_id'),
      index('oauth_access_tokens', 'expires_at'),
      schema
        .createTable('oauth_refresh_tokens')
        .addColumn('digest', text, primary)
        .addColumn('grant_id', int64, partOf('oauth_grants.id'))
        .addColumn('used_at', int64)
        .addColumn('expires_at', int64, required)
        .modifyEnd(clustered),
      index('oauth_refresh_tokens', 'grant_id'),
      index('oauth_refresh_tokens', 'expires_at'),
      schema
        .createTable('oauth_booking_limits')
        .addColumn('user_id', int64, primary)
        .addColumn('per_day', 'integer')
        .addColumn('per_week', 'integer')
        .addColumn('per_month', 'integer')
        .addColumn('per_year', 'integer'),
      schema.createTable('oauth_signing_keys').addColumn('purpose', text, primary).addColumn('seed', text, required),
    ];
    for (const statement of statements) await statement.execute();
  },
];
