import type { Generated } from 'kysely';
import type { Migration } from '../../storage/migrations.ts';
import { bytes, int32, int64, serialKey, text } from '../../storage/table.ts';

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
    /** The name that it last had while approved, once an edit has followed. */
    approved_name: string | null;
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

export const migrations: Migration[] = [
  async (createTable) => {
    const client_key = int64.partOf('oauth_clients.key');
    const granted = { client_key: int64, generation: int32, user_id: int64, scopes: text, is_legacy: int32 };
    const token = { digest: text, grant_id: int64.partOf('oauth_grants.id'), expires_at: int64 };
    const byDigest = { key: ['digest'], isClustered: true, indexes: [['grant_id'], ['expires_at']] };
    const limit = int32.optional;
    await createTable(
      'oauth_clients',
      {
        key: serialKey,
        client_id: text.unique,
        owner_id: int64,
        type: text,
        status: text,
        revision: int32.defaultTo(1),
        generation: int32.defaultTo(1),
        name: text,
        approved_name: text.optional,
        purpose: text.optional,
        website_url: text.optional,
        logo_digest: text.optional,
        redirect_uris: text,
        scopes: text,
        rejection_reason: text.optional,
        created_at: int64,
      },
      {
        indexes: [
          ['owner_id', 'key'],
          ['status', 'key'],
        ],
      },
    );
    await createTable('oauth_logos', { client_key, media_type: text, content: bytes }, { key: ['client_key'] });
    await createTable(
      'oauth_secrets',
      { id: serialKey, client_key, digest: text, hint: text.optional, created_at: int64 },
      { indexes: [['client_key']] },
    );
    await createTable(
      'oauth_grants',
      {
        id: serialKey,
        ...granted,
        code_digest: text.unique,
        redirect_uri: text,
        code_challenge: text.optional,
        is_redeemed: int32.defaultTo(0),
        created_at: int64,
        expires_at: int64,
      },
      { indexes: [['user_id', 'client_key', 'is_legacy'], ['expires_at']] },
    );
    await createTable('oauth_access_tokens', { ...token, ...granted }, byDigest);
    await createTable('oauth_refresh_tokens', { ...token, used_at: int64.optional }, byDigest);
    await createTable(
      'oauth_booking_limits',
      { user_id: int64, per_day: limit, per_week: limit, per_month: limit, per_year: limit },
      { key: ['user_id'] },
    );
    await createTable('oauth_signing_keys', { purpose: text, seed: text }, { key: ['purpose'] });
  },
];
