import { type Amount, fromUnits, toUnits } from './amount.ts';
import type { Pool, PoolSettings, Scheme } from './pool.ts';

/** Names a miner that may not exist. The address may be in any of its spellings. */
export interface MinerName {
  readonly pool: Pool;
  readonly address: string;
}

/** Its address is spelled as the pool first reported it. */
export interface Miner extends MinerName {
  readonly hashrate: number;
  readonly balance: Balance;
  /** Active or not, by name and then scheme. */
  readonly workers: readonly Worker[];
  readonly updatedAt: number | null;
}

export interface Worker {
  readonly miner: Miner;
  readonly name: string;
  readonly scheme: Scheme;
  readonly isActive: boolean;
  readonly hashrate: number;
  /** Accepted in the buckets behind `hashrate`, and since. */
  readonly shares: number;
  readonly lastShareAt: number | null;
  readonly software: string | null;
}

export function byNameAndScheme(a: Omit<Worker, 'miner'>, b: Omit<Worker, 'miner'>): number {
  return (a.name === b.name ? a.scheme < b.scheme : a.name < b.name) ? -1 : 1;
}

export interface Balance {
  readonly pool: Pool;
  readonly total: Amount;
  readonly confirmed: Amount;
  readonly unconfirmed: Amount;
  readonly threshold: Amount;
}

/** A threshold of null is the pool's own. */
type Account = Pick<Balance, 'confirmed' | 'unconfirmed'> & { readonly threshold: Amount | null };

const NO_ACCOUNT: Account = { confirmed: '0', unconfirmed: '0', threshold: null };

export function balanceOf(pool: PoolSettings, { confirmed, unconfirmed, threshold }: Account = NO_ACCOUNT): Balance {
  const total = unconfirmed === '0' ? confirmed : fromUnits(toUnits(confirmed) + toUnits(unconfirmed));
  return { pool, total, confirmed, unconfirmed, threshold: threshold ?? pool.defpay };
}

/** From 0 to 100. */
export function reachedPercent({ confirmed, threshold }: Balance): number {
  return Number(confirmed) <= 0 ? 0 : Math.min(100, (100 * Number(confirmed)) / Number(threshold));
}

export interface Earnings {
  readonly paid: Amount;
  /** The confirmed balance. */
  readonly unpaid: Amount;
  readonly week: Amount;
  readonly month: Amount;
}

export interface RewardPoint {
  readonly timestamp: number;
  readonly amount: Amount;
}

export const PAYOUT_STATUSES = ['PENDING', 'FINISHED', 'FAILED'] as const;
export type PayoutStatus = (typeof PAYOUT_STATUSES)[number];

export interface Payout {
  readonly miner: MinerName;
  /** Unique among the miner's payouts. */
  readonly id: string;
  readonly paidAt: number;
  readonly amount: Amount;
  readonly txid: string;
  readonly status: PayoutStatus;
}

/** One bucket of a chart. A count is null where the source does not know it. */
export interface ChartPoint {
  readonly timestamp: number;
  readonly hashrate: number;
  readonly shares: number | null;
  readonly staleShares: number | null;
  readonly invalidShares: number | null;
}
