import type { ColumnDefinitionBuilder, CreateTableBuilder, Generated, Kysely } from 'kysely';
import type { ColumnTypes, Migration } from '../../storage/migrations.ts';
import type { Transaction } from '../../storage/store.ts';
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
}

export type AccountsTransaction = Transaction<AccountTables>;

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const unique = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.unique();
const primary = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.primaryKey();
const owner = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().references('users.id').onDelete('cascade');

const INDEXES = [
  ['users', 'email', 'id'],
  ['subscriptions', 'renews_itself', 'expires_at'],
  ['api_keys', 'user_id'],
  ['sessions', 'user_id'],
  ['sessions', 'expires_at'],
  ['mailed_links', 'user_id'],
  ['mailed_links', 'expires_at'],
  ['outside_identities', 'user_id'],
  ['outbox', 'due_at'],
  ['mail_occasions', 'expires_at'],
] as const;

function tables({ schema }: Kysely<unknown>, { text, int64, serialKey }: ColumnTypes): CreateTableBuilder<string>[] {
  return [
    schema
      .createTable('users')
      .addColumn('id', serialKey)
      .addColumn('email', text, required)
      .addColumn('verified_email', text, unique)
      .addColumn('password_hash', text)
      .addColumn('is_admin', 'integer', (column) => column.notNull().defaultTo(0))
      .addColumn('created_at', int64, required)
      .addColumn('username', text, unique)
      .addColumn('name', text)
      .addColumn('bio', text)
      .addColumn('avatar_url', text)
      .addColumn('time_zone', text, (column) => column.notNull().defaultTo('UTC'))
      .addColumn('week_start', text, (column) => column.notNull().defaultTo('Monday'))
      .addColumn('time_format', 'integer', (column) => column.notNull().defaultTo(24)),
    schema
      .createTable('plans')
      .addColumn('level', 'integer', primary)
      .addColumn('plan_name', text, required)
      .addColumn('description', text, required)
      .addColumn('rpm', 'integer', required)
      .addColumn('max_domain_size', 'integer')
      .addColumn('has_stealer_logs', 'integer', required),
    schema
      .createTable('subscriptions')
      .addColumn('user_id', int64, (column) => owner(column).primaryKey())
      .addColumn('level', 'integer', (column) => column.notNull().references('plans.level'))
      .addColumn('renewed_at', int64, required)
      .addColumn('expires_at', int64, required)
      .addColumn('renews_itself', 'integer', required),
    schema
      .createTable('api_keys')
      .addColumn('id', serialKey)
      .addColumn('user_id', int64, owner)
      .addColumn('digest', text, (column) => column.notNull().unique())
      .addColumn('name', text, required)
      .addColumn('hint', text, required)
      .addColumn('network', text, required)
      .addColumn('may_feed', 'integer', required)
      .addColumn('created_at', int64, required),
    schema
      .createTable('sessions')
      .addColumn('id', serialKey)
      .addColumn('user_id', int64, owner)
      .addColumn('digest', text, (column) => column.notNull().unique())
      .addColumn('started_at', int64, required)
      .addColumn('expires_at', int64, required),
    schema
      .createTable('mailed_links')
      .addColumn('digest', text, primary)
      .addColumn('user_id', int64, owner)
      .addColumn('purpose', text, required)
      .addColumn('email', text, required)
      .addColumn('expires_at', int64, required),
    schema
      .createTable('outside_identities')
      .addColumn('issuer', text, required)
      .addColumn('subject', text, required)
      .addColumn('user_id', int64, owner)
      .addPrimaryKeyConstraint('outside_identities_key', ['issuer', 'subject']),
    schema
      .createTable('outbox')
      .addColumn('id', serialKey)
      .addColumn('recipient', text, required)
      .addColumn('subject', text, required)
      .addColumn('body', text, required)
      .addColumn('queued_at', int64, required)
      .addColumn('due_at', int64, required)
      .addColumn('attempts', 'integer', required),
    schema
      .createTable('mail_occasions')
      .addColumn('digest', text, (column) => column.primaryKey())
      .addColumn('expires_at', int64, required),
    schema
      .createTable('account_events')
      .addColumn('id', serialKey)
      .addColumn('kind', text, required)
      .addColumn('user_id', int64, required)
      .addColumn('raised_at', int64, required),
    schema
      .createTable('administrative_acts')
      .addColumn('id', serialKey)
      .addColumn('at', int64, required)
      .addColumn('actor', text, required)
      .addColumn('action', text, required)
      .addColumn('subject', text, required),
  ];
}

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
  async (db, types) => {
    for (const table of tables(db, types)) await table.execute();
    for (const [table, ...columns] of INDEXES) {
      await db.schema.createIndex(`${table}_by_${columns[0]}`).on(table).columns(columns).execute();
    }
    await (db as Kysely<AccountTables>).insertInto('plans').values(FIRST_PLANS).execute();
  },
];
