import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { type Amount, fromUnits, toUnits } from '../../domain/mining/amount.ts';
import { minerKey } from '../../domain/mining/names.ts';
import { heldAccounts } from '../../domain/mining/payer.ts';
import { CREATED, type Snapshot } from './database.ts';
import { catchUp, type Pass, type PoolRecord } from './pass.ts';
import { nextStretch, UNREAD } from './tail.ts';

/** The debit that goes with a payment, which the payout itself stands for here. */
const PAYMENT_DEBIT = 'Balance reset after payment';
/** Before any chart begins, so that a correction never reads as earnings. */
const CORRECTION_TIME = '2009-01-01T00:00:00Z';

interface Entry extends PoolRecord {
  readonly address: string;
  readonly amount: Amount;
  readonly time: string;
  readonly usage?: string | null;
}

/** The rewards that would make these miners' balances, or everyone's, equal Miningcore's. */
async function corrections(
  { mining, pool, poolId }: Pass,
  snapshot: Snapshot,
  addresses?: string[],
): Promise<PoolRecord[]> {
  const theirs = await snapshot.rows<{ address: string; amount: Amount }>(sql`
    select address, amount from balances where poolid = ${poolId} and ${addresses ? sql`address = any(${addresses})` : sql`true`}`);
  const ours = await heldAccounts(mining, pool.coin, addresses);
  const gaps = new Map(ours.map(({ key, address, confirmed }) => [key, { address, units: -toUnits(confirmed) }]));
  for (const { address, amount } of theirs) {
    const key = minerKey(pool.coin, address);
    gaps.set(key, { address, units: (gaps.get(key)?.units ?? 0n) + toUnits(amount) });
  }
  return [...gaps.values()]
    .filter(({ units }) => units !== 0n)
    .map(({ address, units }) => ({
      type: 'reward',
      id: `correction-${randomUUID()}`,
      address,
      time: CORRECTION_TIME,
      amount: fromUnits(units),
    }));
}

/** Reads credits and payments, and settles every difference in balance. Resolves to the time of the last credit. */
export async function syncLedger(pass: Pass): Promise<number> {
  const { poolId, now, isAudit } = pass;
  const start = { changes: UNREAD, payments: UNREAD, creditedAt: 0 };
  let needsAudit = isAudit;
  const reached = await catchUp(pass, 'ledger', start, async ({ snapshot, state, store }) => {
    const changes = await nextStretch(snapshot, 'balance_changes', state.changes, now);
    const payments = await nextStretch(snapshot, 'payments', state.payments, now);
    const entry = sql`'miningcore-' || id as id, address, amount, ${CREATED} / 1000.0 as time`;
    const movements = await snapshot.rows<Entry>(sql`
      select 'reward' as type, ${entry}, usage from balance_changes where poolid = ${poolId} and ${changes.condition}`);
    const payouts = await snapshot.rows<Entry>(sql`
      select 'payout' as type, ${entry}, transactionconfirmationdata as txid, 'FINISHED' as status
      from payments where poolid = ${poolId} and ${payments.condition}`);
    const rewards = movements.filter(({ usage }) => usage !== PAYMENT_DEBIT);
    const creditedAt = rewards.reduce((last, { time }) => Math.max(last, Number(time) * 1000), state.creditedAt);
    const next = { changes: changes.tail, payments: payments.tail, creditedAt };
    await store([...rewards, ...payouts], next);
    if (!changes.isLast || !payments.isLast) {
      needsAudit = true;
      return false;
    }

    // One miner here can be several spellings there, so a difference among a few addresses is only a reason to audit.
    const touched = [...new Set([...movements, ...payouts].map(({ address }) => address))];
    needsAudit ||= (await corrections(pass, snapshot, touched)).length > 0;
    if (needsAudit) await store(await corrections(pass, snapshot), next);
    return true;
  });
  return reached.creditedAt;
}
