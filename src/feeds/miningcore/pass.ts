import { DomainError } from '../../domain/errors.ts';
import type { ImportReport } from '../../domain/import-report.ts';
import { EventBatch } from '../../domain/mining/ingest/batch.ts';
import { Cursor } from '../../domain/mining/ingest/cursor.ts';
import type { Mining } from '../../domain/mining/service.ts';
import type { StoredPool } from '../../domain/mining/stored/pools.ts';
import type { Progress } from '../../domain/progress.ts';
import type { MiningcoreDatabase, Snapshot } from './database.ts';

/** One look at one of Miningcore's pools. */
export interface Pass {
  readonly mining: Mining;
  readonly database: MiningcoreDatabase;
  /** Miningcore's name for the pool. */
  readonly poolId: string;
  readonly pool: StoredPool;
  readonly now: number;
  /** Whether to read, too, the tables that can change anywhere. */
  readonly isAudit: boolean;
  readonly report: ImportReport;
  readonly progress: Progress;
  readonly signal: AbortSignal;
}

/** A mining event without its coin. */
export interface PoolRecord {
  readonly type: string;
  readonly id?: string;
  readonly [field: string]: unknown;
}

export interface Step<State> {
  readonly snapshot: Snapshot;
  readonly state: State;
  /** Stores the records together with the state that they lead to. */
  store(records: readonly PoolRecord[], next: State): Promise<void>;
}

function batchOf({ mining, pool, poolId, report }: Pass, records: readonly PoolRecord[]): EventBatch {
  const batch = new EventBatch(mining);
  for (const record of records) {
    try {
      batch.add({ ...record, coin: pool.coin }, 0);
    } catch (error) {
      if (!(error instanceof DomainError)) throw error;
      report.skip(`${poolId}, ${record.type} ${record.id ?? ''}`.trim(), error.message.replace(/^Line \d+, /, ''));
    }
  }
  return batch;
}

/** Takes steps, each in a snapshot of its own, until one resolves to true. Resolves to the state that they reached. */
export async function catchUp<State>(
  pass: Pass,
  subject: string,
  start: State,
  takeStep: (step: Step<State>) => Promise<boolean>,
): Promise<State> {
  const { mining, database, pool, poolId, report, progress, signal } = pass;
  const cursor = await Cursor.open(mining, `miningcore ${pool.coin} ${subject}`, start);
  const store: Step<State>['store'] = async (records, next) => {
    const batch = batchOf(pass, records);
    batch.addTo(report, await cursor.advance(batch, next));
    progress.advance(batch.events);
  };
  for (let steps = 1; ; steps++) {
    signal.throwIfAborted();
    if (await database.read((snapshot) => takeStep({ snapshot, state: cursor.state, store }))) return cursor.state;
    if (steps === 2) progress.stage(`Reading the ${subject} of ${poolId}`, 'records');
  }
}
