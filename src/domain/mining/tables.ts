import type { Generated, Selectable } from 'kysely';
import type { Migration } from '../../storage/migrations.ts';
import type { Store, Transaction } from '../../storage/store.ts';
import { bytes, int64, real, serialKey, text } from '../../storage/table.ts';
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
    threshold: Generated<Amount | null>;
    worked_at: Generated<number | null>;
    /** The day of `worked_at`, until the roster is erased. It changes seldom enough to be indexed. */
    worked_on: Generated<number | null>;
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
  /** The key is the miner's id and the payout's. */
  mining_payouts: KeyedRow & {
    miner_id: number;
    id: string;
    time: number;
    txid: string;
    amount: Amount;
    status: PayoutStatus;
  };
  /** What reads show of a miner's rewards and payouts, ready in one row. */
  mining_statements: {
    miner_id: number;
    paid: Amount;
    payout_count: number;
    reward_days: string;
    latest_payouts: Generated<string>;
  };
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

export type RowOf<Name extends keyof MiningTables> = Selectable<MiningTables[Name]>;
export type ColumnOf<Name extends keyof MiningTables> = keyof MiningTables[Name] & string;
export type MiningStore = Store<MiningTables>;
export type MiningTransaction = Transaction<MiningTables>;

export const migrations: Migration[] = [
  async (createTable) => {
    const id = serialKey;
    const money = text.defaultTo('0');
    const keyed = { key: text, updated_at: int64.optional };
    const key = ['key'];

    await createTable(
      'mining_pools',
      { ...keyed, document: text, worked_at: int64.optional, threshold_refusal: text.optional },
      { key },
    );
    await createTable(
      'mining_miners',
      {
        id,
        key: text,
        address: text,
        confirmed: money,
        unconfirmed: money,
        threshold: text.optional,
        worked_at: int64.optional,
        worked_on: int64.optional,
        open_from: int64.defaultTo(0),
        roster: text.defaultTo('[]'),
        open_cells: bytes.optional,
      },
      { unique: [['key']], indexes: [['worked_on']] },
    );
    await createTable('mining_sheets', { id: int64, cells: bytes }, { key: ['id'] });

    const bucketed = { coin: text, bucket: int64 };
    await createTable(
      'mining_pool_buckets',
      { ...bucketed, difficulty: real, reported: real, accepted: real, stale: real, invalid: real },
      { key: ['coin', 'bucket'], isClustered: true },
    );
    await createTable(
      'mining_software',
      { ...bucketed, name: text, difficulty: real },
      { key: ['coin', 'bucket', 'name'], isClustered: true },
    );
    await createTable(
      'mining_activity',
      { coin: text, tick: int64, miners: int64, workers: int64 },
      { key: ['coin', 'tick'], isClustered: true },
    );
    await createTable('mining_leaders', { ...bucketed, leaders: bytes, cutoff: real }, { key: ['bucket', 'coin'] });

    await createTable(
      'mining_blocks',
      {
        ...keyed,
        coin: text,
        hash: text,
        height: int64,
        time: int64,
        reward: text,
        status: text,
        miner_key: text.optional,
        address: text.optional,
        worker: text.optional,
        scheme: text,
        effort: real.optional,
      },
      {
        key,
        indexes: [
          ['coin', 'time', 'key'],
          ['miner_key', 'time', 'key'],
          ['miner_key', 'scheme', 'time', 'key'],
        ],
      },
    );
    await createTable('mining_block_counts', { owner: text, scheme: text, count: int64 }, { key: ['owner', 'scheme'] });
    await createTable('mining_block_news', { id, key: text });
    await createTable(
      'mining_rewards',
      { ...keyed, miner_id: int64, time: int64, amount: text, block: text.optional, state: text },
      { key, indexes: [['block', 'state']] },
    );
    await createTable(
      'mining_payouts',
      { ...keyed, miner_id: int64, id: text, time: int64, txid: text, amount: text, status: text },
      // A miner's payouts lie scattered in the table, so the index holds all that a page shows.
      { key, indexes: [['miner_id', 'time', 'id', 'txid', 'amount', 'status']] },
    );
    await createTable(
      'mining_statements',
      { miner_id: int64, paid: text, payout_count: int64, reward_days: text, latest_payouts: text.defaultTo('') },
      { key: ['miner_id'] },
    );
    await createTable(
      'mining_readings',
      { ...keyed, coin: text, kind: text, step: int64, time: int64, point: text },
      { key, indexes: [['coin', 'kind', 'step', 'time']] },
    );

    await createTable('mining_threshold_changes', { id, miner_id: int64, time: int64 }, { unique: [['miner_id']] });
    await createTable(
      'mining_watches',
      { id, user_id: int64, miner_key: text, coin: text, address: text },
      { unique: [['user_id', 'miner_key']] },
    );

    await createTable(
      'mining_journal',
      { id, batch: text, head: text, entries: bytes.optional },
      { indexes: [['batch', 'id']] },
    );
    await createTable('mining_cursors', { key: text, revision: int64, state: text }, { key });
    await createTable('mining_posts', { key: text, digest: text, time: int64 }, { key, indexes: [['time']] });
    await createTable(
      'mining_checkpoints',
      { digest: text, head: text, from_event: int64, to_event: int64 },
      { key: ['digest'], indexes: [['head']] },
    );
    await createTable('mining_landmarks', { digest: text }, { key: ['digest'] });
  },
];
