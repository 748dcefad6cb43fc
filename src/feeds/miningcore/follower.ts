import { sql } from 'kysely';
import { MINUTE } from '../../domain/clock.ts';
import { messageOf, refuse } from '../../domain/errors.ts';
import { ImportReport } from '../../domain/import-report.ts';
import { EventBatch } from '../../domain/mining/ingest/batch.ts';
import { poolEvent } from '../../domain/mining/ingest/events.ts';
import { commitBatch } from '../../domain/mining/ingest/journal.ts';
import { requireOwnData } from '../../domain/mining/reads.ts';
import type { Mining } from '../../domain/mining/service.ts';
import { readPools, type StoredPool } from '../../domain/mining/stored/pools.ts';
import type { Progress } from '../../domain/progress.ts';
import { validate } from '../../domain/validate.ts';
import { syncBlocks } from './blocks.ts';
import { type ConfiguredPool, poolEventOf } from './config.ts';
import type { MiningcoreDatabase } from './database.ts';
import { syncLedger } from './ledger.ts';
import { syncNetwork } from './network.ts';
import type { Pass } from './pass.ts';
import { admitThresholds, syncThresholds } from './thresholds.ts';
import { syncWork } from './work.ts';

const AUDIT_EVERY_MS = 10 * MINUTE;

/** Hops along the index from one pool to the next, where `distinct` would read every row. */
const POOL_IDS = sql`
  with recursive pools (id) as (
    select min(poolid) from poolstats
    union all select (select min(poolid) from poolstats where poolid > pools.id) from pools where id is not null
  )
  select id from pools where id is not null`;

export interface FollowerOptions {
  /** The pools to read, each as `ID` or `ID=COIN`. Without any, all. */
  readonly pools?: readonly string[] | undefined;
  readonly config?: ReadonlyMap<string, ConfiguredPool> | undefined;
  readonly writeThresholds?: boolean | undefined;
}

async function syncPool(pass: Pass, writeThresholds: boolean): Promise<void> {
  await admitThresholds(pass, writeThresholds);
  await syncBlocks(pass);
  await syncNetwork(pass);
  await syncWork(pass, await syncLedger(pass));
  await syncThresholds(pass, writeThresholds);
}

/** Keeps Hexgate's pools in step with a Miningcore database. */
export class MiningcoreFollower {
  readonly #database: MiningcoreDatabase;
  readonly #options: FollowerOptions;
  /** By pool id. A pool whose pass failed has no entry, so its next pass is an audit. */
  readonly #auditedAt = new Map<string, number>();

  constructor(database: MiningcoreDatabase, options: FollowerOptions) {
    this.#database = database;
    this.#options = options;
  }

  /** Reads what is new in every pool. One that fails does not hold back the others, but fails the pass. */
  async pass(mining: Mining, progress: Progress, signal: AbortSignal): Promise<ImportReport> {
    requireOwnData(mining);
    const report = new ImportReport();
    const failures: string[] = [];
    for (const [coin, poolId] of await this.#poolIdsByCoin()) {
      const now = mining.clock.now();
      const isAudit = now - (this.#auditedAt.get(poolId) ?? 0) >= AUDIT_EVERY_MS;
      try {
        const pool = await this.#poolFor(mining, poolId, coin, isAudit);
        const pass = { mining, database: this.#database, poolId, pool, now, isAudit, report, progress, signal };
        await syncPool(pass, this.#options.writeThresholds === true);
        if (isAudit) this.#auditedAt.set(poolId, now);
      } catch (error) {
        if (signal.aborted) refuse('UNAVAILABLE', 'Interrupted. The next run goes on from here.');
        this.#auditedAt.delete(poolId);
        failures.push(`Pool ${poolId}: ${messageOf(error)}`);
      }
    }
    return failures.length > 0 ? refuse('UPSTREAM_FAILED', failures.join('\n')) : report;
  }

  async #poolIdsByCoin(): Promise<Map<string, string>> {
    const { pools, config } = this.#options;
    const stored = await this.#database.read((snapshot) => snapshot.rows<{ id: string }>(POOL_IDS));
    const known = config ? [...config.keys()] : stored.map(({ id }) => id);
    if (known.length === 0)
      refuse('NOT_FOUND', `Miningcore has no pool that ${config ? 'is enabled' : 'has run yet'}.`);
    const idsByCoin = new Map<string, string>();
    for (const choice of pools ?? known) {
      const [poolId = '', slug = poolId] = choice.split('=');
      const coin = slug.toLowerCase();
      if (!known.includes(poolId)) refuse('NOT_FOUND', `Miningcore has no pool ${poolId}, only ${known.join(', ')}.`);
      if (idsByCoin.has(coin)) refuse('INVALID_INPUT', `Two pools cannot share the slug ${coin}.`);
      idsByCoin.set(coin, poolId);
    }
    return idsByCoin;
  }

  async #poolFor(mining: Mining, poolId: string, coin: string, isAudit: boolean): Promise<StoredPool> {
    const declared = async (): Promise<StoredPool | undefined> => (await readPools(mining.store.db)).get(coin);
    const configured = this.#options.config?.get(poolId);
    if (configured && isAudit) {
      const batch = new EventBatch(mining);
      batch.pools.push(validate(poolEvent, poolEventOf(configured, coin, await declared())));
      await commitBatch(mining, batch);
    }
    return (
      (await declared()) ??
      refuse(
        'NOT_FOUND',
        `No pool has the slug ${coin}. Give --config, import its pool event, or choose with --pool ${poolId}=COIN.`,
      )
    );
  }
}
