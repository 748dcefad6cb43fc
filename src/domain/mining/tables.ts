import type { ColumnDefinitionBuilder, CreateTableBuilder, Expression, Generated, Kysely } from 'kysely';
import type { Migration } from '../../storage/migrations.ts';
import type { Store, Transaction } from '../../storage/store.ts';
import type { Amount } from './amount.ts';
import type { PayoutStatus } from './miner.ts';
import type { BlockStatus, Readings, Scheme } from './pool.ts';

/** What an event replaces. */
export interface KeyedRow {
  key: string;
  updated_at: number | null;
}

export interface MiningTables {
  /** The key is the coin's slug. */
  mining_pools: KeyedRow & {
    document: string;
    worked_at: Generated<number | null>;
    threshold_refusal: Generated<string | null>;
  };
  mining_miners: {
    id: Generated<number>;
    key: string;
    address: string;
    confirmed: Generated<Amount>;
    unconfirmed: Generated<Amount>;
    paid: Generated<Amount>;
    threshold: Generated<Amount | null>;
    payout_count: Generated<number>;
    worked_at: Generated<number | null>;
    /** Its cells from this bucket on are in `open_cells`, and earlier ones in `mining_sheets`. */
    open_from: Generated<number>;
    roster: Generated<string>;
    open_cells: Generated<Buffer | null>;
  };
  mining_sheets: { id: number; cells: Buffer };

  mining_pool_buckets: {
    coin: string;
    bucket: number;
    difficulty: number;
    reported: number;
    accepted: number;
    stale: number;
    invalid: number;
  };
  mining_software: { coin: string; bucket: number; name: string; difficulty: number };
  /** How many miners and workers sent their last share in each tick. */
  mining_activity: { coin: string; tick: number; miners: number; workers: number };
  /** The fastest miners while `bucket` is open, as packed ids and hashrates. No other is faster than `cutoff`. */
  mining_leaders: { coin: string; bucket: number; leaders: Buffer; cutoff: number };

  mining_blocks: KeyedRow & {
    coin: string;
    hash: string;
    height: number;
    time: number;
    reward: Amount;
    status: BlockStatus;
    miner_key: string | null;
    address: string | null;
    worker: string | null;
    scheme: Scheme;
    effort: number | null;
  };
  /** The owner is a coin's slug or a miner's key. */
  mining_block_counts: { owner: string; scheme: Scheme; count: number };
  /** The order in which blocks became known or changed their status. */
  mining_block_news: { id: Generated<number>; key: string };
  mining_rewards: KeyedRow & {
    miner_id: number;
    time: number;
    amount: Amount;
    block: string | null;
    state: BlockStatus;
  };
  /** The key is the miner's id and the day's number. */
  mining_reward_days: { key: string; amount: Amount };
  mining_payouts: KeyedRow & { miner_id: number; time: number; txid: string; amount: Amount; status: PayoutStatus };
  /** The last reading in each step of time, for steps of several lengths. */
  mining_readings: KeyedRow & { coin: string; kind: keyof Readings; step: number; time: number; point: string };

  mining_threshold_changes: { id: Generated<number>; miner_id: number; time: number };
  mining_watches: { id: Generated<number>; user_id: number; miner_key: string; coin: string; address: string };

  mining_journal: { id: Generated<number>; batch: string; head: string; entries: Buffer | null };
  mining_cursors: { key: string; revision: number; state: string };
  mining_posts: { key: string; digest: string; time: number };
  mining_checkpoints: { digest: string; head: string; from_event: number; to_event: number };
  mining_landmarks: { digest: string };
}

export type MiningStore = Store<MiningTables>;
export type MiningTransaction = Transaction<MiningTables>;

type Column = [
  type: Expression<unknown> | 'double precision',
  modify?: (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder,
];

interface Keys {
  primary?: string[];
  unique?: string[][];
  indexes?: string[][];
}

async function createTable(
  db: Kysely<unknown>,
  name: string,
  columns: Record<string, Column>,
  keys: Keys = {},
): Promise<void> {
  const { primary, unique = [], indexes = [] } = keys;
  let table: CreateTableBuilder<string, string> = db.schema.createTable(name);
  for (const [column, [type, modify]] of Object.entries(columns)) table = table.addColumn(column, type, modify);
  await (primary ? table.addPrimaryKeyConstraint(`${name}_key`, primary) : table).execute();
  for (const [number, indexed] of [...unique, ...indexes].entries()) {
    const index = db.schema.createIndex(`${name}_index_${number}`).on(name).columns(indexed);
    await (number < unique.length ? index.unique() : index).execute();
  }
}

export const migrations: Migration[] = [
  async (db, types) => {
    const required = (type: Column[0]): Column => [type, (column) => column.notNull()];
    const preset = (type: Column[0], value: string | number): Column => [
      type,
      (column) => column.notNull().defaultTo(value),
    ];
    const text = required(types.text);
    const integer = required(types.int64);
    const real = required('double precision');
    const bytes = required(types.bytes);
    const money = preset(types.text, '0');
    const id: Column = [types.serialKey];
    const keyed = { key: text, updated_at: [types.int64] as Column };
    const primary = ['key'];

    await createTable(
      db,
      'mining_pools',
      { ...keyed, document: text, worked_at: [types.int64], threshold_refusal: [types.text] },
      { primary },
    );
    await createTable(
      db,
      'mining_miners',
      {
        ...{ id, key: text, address: text },
        ...{ confirmed: money, unconfirmed: money, paid: money, threshold: [types.text] },
        ...{ payout_count: preset(types.int64, 0), worked_at: [types.int64] },
        ...{ open_from: preset(types.int64, 0), roster: preset(types.text, '[]'), open_cells: [types.bytes] },
      },
      { unique: [['key']] },
    );
    await createTable(db, 'mining_sheets', { id: integer, cells: bytes }, { primary: ['id'] });

    const bucketed = { coin: text, bucket: integer };
    await createTable(
      db,
      'mining_pool_buckets',
      { ...bucketed, difficulty: real, reported: real, accepted: real, stale: real, invalid: real },
      { primary: ['coin', 'bucket'] },
    );
    await createTable(
      db,
      'mining_software',
      { ...bucketed, name: text, difficulty: real },
      { primary: ['coin', 'bucket', 'name'] },
    );
    await createTable(
      db,
      'mining_activity',
      { coin: text, tick: integer, miners: integer, workers: integer },
      { primary: ['coin', 'tick'] },
    );
    await createTable(
      db,
      'mining_leaders',
      { ...bucketed, leaders: bytes, cutoff: real },
      { primary: ['bucket', 'coin'] },
    );

    await createTable(
      db,
      'mining_blocks',
      {
        ...{ ...keyed, coin: text, hash: text, height: integer, time: integer, reward: text, status: text },
        ...{
          miner_key: [types.text],
          address: [types.text],
          worker: [types.text],
          scheme: text,
          effort: ['double precision'],
        },
      },
      {
        primary,
        indexes: [
          ['coin', 'time', 'key'],
          ['miner_key', 'time', 'key'],
          ['miner_key', 'scheme', 'time', 'key'],
        ],
      },
    );
    await createTable(
      db,
      'mining_block_counts',
      { owner: text, scheme: text, count: integer },
      { primary: ['owner', 'scheme'] },
    );
    await createTable(db, 'mining_block_news', { id, key: text });
    await createTable(
      db,
      'mining_rewards',
      { ...keyed, miner_id: integer, time: integer, amount: text, block: [types.text], state: text },
      { primary, indexes: [['block', 'state']] },
    );
    await createTable(db, 'mining_reward_days', { key: text, amount: text }, { primary });
    await createTable(
      db,
      'mining_payouts',
      { ...keyed, miner_id: integer, time: integer, txid: text, amount: text, status: text },
      // A miner's payouts lie scattered in the table, so the index holds all that a page shows.
      { primary, indexes: [['miner_id', 'time', 'key', 'txid', 'amount', 'status']] },
    );
    await createTable(
      db,
      'mining_readings',
      { ...keyed, coin: text, kind: text, step: integer, time: integer, point: text },
      { primary, indexes: [['coin', 'kind', 'step', 'time']] },
    );

    await createTable(
      db,
      'mining_threshold_changes',
      { id, miner_id: integer, time: integer },
      { unique: [['miner_id']] },
    );
    await createTable(
      db,
      'mining_watches',
      { id, user_id: integer, miner_key: text, coin: text, address: text },
      { unique: [['user_id', 'miner_key']] },
    );

    await createTable(
      db,
      'mining_journal',
      { id, batch: text, head: text, entries: [types.bytes] },
      { indexes: [['batch', 'id']] },
    );
    await createTable(db, 'mining_cursors', { key: text, revision: integer, state: text }, { primary });
    await createTable(db, 'mining_posts', { key: text, digest: text, time: integer }, { primary, indexes: [['time']] });
    await createTable(
      db,
      'mining_checkpoints',
      { digest: text, head: text, from_event: integer, to_event: integer },
      { primary: ['digest'], indexes: [['head']] },
    );
    await createTable(db, 'mining_landmarks', { digest: text }, { primary: ['digest'] });
  },
];
