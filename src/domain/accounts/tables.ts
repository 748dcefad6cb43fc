import type { Generated, Kysely } from 'kysely';
import type { Migration } from '../../storage/migrations.ts';
import type { Transaction } from '../../storage/store.ts';
import { int32, int64, serialKey, text } from '../../storage/table.ts';
import type { TonNetwork } from '../caller.ts';
import type { AccountEvent } from './events.ts';
import type { TimeFormat, Weekday } from './profiles.ts';

export interface AccountTables {
  users: {
    id: Generated<number>;
    /** Any number of accounts may claim an address. */
    email: string;
    /** The same address once it is confirmed, which only one account can do. */
    verified_email: string | null;
    password_hash: string | null;
    is_admin: Generated<number>;
    created_at: number;
    /** In lower case. */
    username: string | null;
    name: string | null;
    bio: string | null;
    avatar_url: string | null;
    time_zone: Generated<string>;
    week_start: Generated<Weekday>;
    time_format: Generated<TimeFormat>;
  };
  plans: {
    level: number;
    plan_name: string;
    description: string;
    rpm: number;
    max_domain_size: number | null;
    has_stealer_logs: number;
  };
  subscriptions: { user_id: number; level: number; renewed_at: number; expires_at: number; renews_itself: number };
  api_keys: {
    id: Generated<number>;
    user_id: number;
    digest: string;
    name: string;
    hint: string;
    network: TonNetwork;
    may_feed: number;
    created_at: number;
  };
  sessions: { id: Generated<number>; user_id: number; digest: string; started_at: number; expires_at: number };
  mailed_links: { digest: string; user_id: number; purpose: 'verify' | 'reset'; email: string; expires_at: number };
  outside_identities: { issuer: string; subject: string; user_id: number };
  outbox: {
    id: Generated<number>;
    recipient: string;
    subject: string;
    body: string;
    queued_at: number;
    due_at: number;
    attempts: number;
  };
  /** What has been mailed about lately, by services whose own record of that is in another store. */
  mail_occasions: { digest: string; expires_at: number };
  account_events: { id: Generated<number>; kind: AccountEvent; user_id: number; raised_at: number };
  administrative_acts: { id: Generated<number>; at: number; actor: string; action: string; subject: string };
  /** How many rows those tables have, so that no read counts them. */
  account_tallies: { name: 'users' | 'acts'; value: number };
}

export type AccountsTransaction = Transaction<AccountTables>;

const FIRST_PLANS = (
  [
    [1, 10, 25, 'For one person or a very small domain.'],
    [2, 50, 100, 'For a small organization.'],
    [3, 100, 500, 'For a medium-sized organization.'],
    [4, 500, null, 'For domains of any size.'],
    [5, 1000, null, 'For domains of any size, with stealer logs.'],
  ] as const
).map(([level, rpm, max_domain_size, description]) => ({
  level,
  plan_name: `Pwned ${level}`,
  description,
  rpm,
  max_domain_size,
  has_stealer_logs: Number(level === 5),
}));

export const migrations: Migration[] = [
  async (createTable, db) => {
    const id = serialKey;
    const user_id = int64.partOf('users.id');
    const byUserAndEnd = [['user_id'], ['expires_at']];
    await createTable(
      'users',
      {
        id,
        email: text,
        verified_email: text.optional.unique,
        password_hash: text.optional,
        is_admin: int32.defaultTo(0),
        created_at: int64,
        username: text.optional.unique,
        name: text.optional,
        bio: text.optional,
        avatar_url: text.optional,
        time_zone: text.defaultTo('UTC'),
        week_start: text.defaultTo('Monday'),
        time_format: int32.defaultTo(24),
      },
      { indexes: [['email', 'id']] },
    );
    await createTable(
      'plans',
      {
        level: int32,
        plan_name: text,
        description: text,
        rpm: int32,
        max_domain_size: int32.optional,
        has_stealer_logs: int32,
      },
      { key: ['level'] },
    );
    await createTable(
      'subscriptions',
      { user_id, level: int32.references('plans.level'), renewed_at: int64, expires_at: int64, renews_itself: int32 },
      { key: ['user_id'], indexes: [['renews_itself', 'expires_at']] },
    );
    await createTable(
      'api_keys',
      { id, user_id, digest: text.unique, name: text, hint: text, network: text, may_feed: int32, created_at: int64 },
      { indexes: [['user_id']] },
    );
    await createTable(
      'sessions',
      { id, user_id, digest: text.unique, started_at: int64, expires_at: int64 },
      { indexes: byUserAndEnd },
    );
    await createTable(
      'mailed_links',
      { digest: text, user_id, purpose: text, email: text, expires_at: int64 },
      { key: ['digest'], indexes: byUserAndEnd },
    );
    await createTable(
      'outside_identities',
      { issuer: text, subject: text, user_id },
      { key: ['issuer', 'subject'], indexes: [['user_id']] },
    );
    await createTable(
      'outbox',
      { id, recipient: text, subject: text, body: text, queued_at: int64, due_at: int64, attempts: int32 },
      { indexes: [['due_at']] },
    );
    await createTable(
      'mail_occasions',
      { digest: text, expires_at: int64 },
      { key: ['digest'], indexes: [['expires_at']] },
    );
    await createTable('account_events', { id, kind: text, user_id: int64, raised_at: int64 });
    await createTable('administrative_acts', { id, at: int64, actor: text, action: text, subject: text });
    await createTable('account_tallies', { name: text, value: int64 }, { key: ['name'] });
    await (db as Kysely<AccountTables>).insertInto('plans').values(FIRST_PLANS).execute();
  },
];
