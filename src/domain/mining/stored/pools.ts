import { type Expression, type Kysely, type SqlBool, sql } from 'kysely';
import type { Pool, PoolSettings } from '../pool.ts';
import type { MiningTables } from '../tables.ts';

/** A pool with the settings that only turning events into figures needs. */
export interface StoredPool extends PoolSettings {
  readonly launchYear: number | null;
  readonly hashesPerDifficulty: number;
  readonly operatorAddresses: readonly string[];
}

export type StoredPools = ReadonlyMap<string, StoredPool>;

export function coinsOf(pools: readonly Pool[]): string[] {
  return pools.map(({ coin }) => coin);
}

/** Holds for the rows of a pool's miners. Their keys begin with its slug and a slash, and `0` follows the slash. */
export function isMinerOf(coin: string): Expression<SqlBool> {
  return sql`"key" > ${`${coin}/`} and "key" < ${`${coin}0`}`;
}

export async function readPools(db: Kysely<MiningTables>): Promise<StoredPools> {
  const rows = await db.selectFrom('mining_pools').select(['key', 'document']).orderBy('key').execute();
  return new Map(rows.map(({ key, document }) => [key, JSON.parse(document) as StoredPool]));
}
