import type { Counters } from '../storage/counters.ts';
import type { Caller } from './caller.ts';
import { SECOND } from './clock.ts';
import { outage, refuse } from './errors.ts';

export interface QuotaRule {
  /** Unique among all quotas. */
  readonly name: string;
  readonly windowSeconds: number;
  /** What a caller over the limit is told. */
  readonly refusal: (retryAfterSeconds: number) => string;
}

/** Spending resolves to the units left in the window, or refuses with `RATE_LIMITED`. */
export interface Quota {
  /** Spends one of `holder`'s `limit` units. */
  spend(holder: string, limit: number): Promise<number>;
  /** The same, but each `item` is paid for once in a request, however it is aliased or batched. */
  spendOnce(caller: Caller, holder: string, limit: number, item?: string): Promise<number>;
  /** Gives back a unit that was spent on a use that turned out not to count. */
  refund(holder: string): Promise<void>;
}

/** A use that cannot be counted is not allowed. */
function failClosed(cause: unknown): never {
  throw outage(cause);
}

export function defineQuota(counters: Counters, { name, windowSeconds, refusal }: QuotaRule): Quota {
  const counter = counters.open(name, windowSeconds);

  async function spend(holder: string, limit: number): Promise<number> {
    const { consumedPoints, msBeforeNext } = await counter.penalty(holder).catch(failClosed);
    if (consumedPoints <= limit) return limit - consumedPoints;
    const retryAfterSeconds = Math.max(1, Math.ceil(msBeforeNext / SECOND));
    return refuse('RATE_LIMITED', refusal(retryAfterSeconds), { retryAfterSeconds });
  }

  return {
    spend,
    refund: async (holder) => void (await counter.penalty(holder, -1).catch(failClosed)),
    spendOnce(caller, holder, limit, item = '') {
      const purchase = `${name} ${item}`;
      caller.receipts ??= new Map();
      const receipt = caller.receipts.get(purchase) ?? spend(holder, limit);
      caller.receipts.set(purchase, receipt);
      return receipt;
    },
  };
}
