import type { Amount } from './amount.ts';

export const SCHEMES = ['pps', 'prop', 'solo'] as const;
export type Scheme = (typeof SCHEMES)[number];

export interface Server {
  readonly host: string;
  readonly port: number;
  readonly region: string;
}

/** A pool and its coin, as the index lists them: there is one pool for each coin. */
export interface Pool {
  /** The slug. */
  readonly coin: string;
  readonly ticker: string;
  readonly name: string;
  readonly algo: string | null;
  readonly commission: Readonly<Partial<Record<Scheme, number>>>;
  readonly minpay: Amount;
  readonly directMining: boolean;
}

export interface PoolSettings extends Pool {
  readonly feeType: Scheme;
  readonly fee: number;
  readonly defpay: Amount;
  readonly maxpay: Amount;
  readonly modes: readonly string[];
  readonly servers: readonly Server[];
  /** Seconds. */
  readonly blockTime: number | null;
  readonly blocksForMaturation: number | null;
  readonly nhForceSolo: boolean;
}

export interface PoolFigures {
  readonly hashrate: number;
  readonly workerCount: number;
  /** When work last came in. */
  readonly updatedAt: number | null;
}

/** All that a pool's own page shows. */
export interface PoolDetails extends PoolSettings, Omit<PoolFigures, 'updatedAt'> {
  readonly minerCount: number;
  /** Of its network. */
  readonly height: number | null;
}

export const MAX_TOP_MINERS = 100;

export interface TopMiner {
  readonly pool: Pool;
  readonly address: string;
  readonly hashrate: number;
  readonly workerCount: number;
  readonly isOperator: boolean;
}

export interface SoftwareShare {
  readonly name: string;
  readonly share: number;
}

export const BLOCK_STATUSES = ['pending', 'confirmed', 'orphaned'] as const;
export type BlockStatus = (typeof BLOCK_STATUSES)[number];

export interface Block {
  readonly pool: Pool;
  readonly hash: string;
  readonly height: number;
  readonly foundAt: number;
  readonly reward: Amount;
  readonly status: BlockStatus;
  readonly address: string | null;
  readonly worker: string | null;
  readonly scheme: Scheme | null;
  readonly effort: number | null;
}

export const TIME_RANGES = ['day', 'week', 'month', 'year'] as const;
export type TimeRange = (typeof TIME_RANGES)[number];

export interface PricePoint {
  readonly timestamp: number;
  /** US dollars. */
  readonly price: number;
}

export interface NetworkPoint {
  readonly timestamp: number;
  readonly hashrate: number;
  readonly difficulty: number;
  readonly height: number | null;
}

/** The kinds of readings that come from outside the pool, with a point of each. */
export interface Readings {
  price: PricePoint;
  network: NetworkPoint;
}
