import { batchesOf } from '../batches.ts';
import { refuse } from '../errors.ts';
import { type Amount, parseAmount } from './amount.ts';
import { finishJournal, writeMining } from './ingest/journal.ts';
import { minerKey } from './names.ts';
import type { Mining } from './service.ts';
import { isMinerOf } from './stored/pools.ts';

// What a feed needs in order to agree with the software that pays the miners.

const MINERS_A_WRITE = 200;

export interface HeldAccount {
  readonly id: number;
  readonly key: string;
  readonly address: string;
  readonly confirmed: Amount;
  readonly threshold: Amount | null;
}

export interface PayerThreshold {
  readonly address: string;
  readonly threshold: Amount;
}

/** The miners of a pool with these addresses, or all of them, once every stored batch has been applied. */
export async function heldAccounts(
  mining: Mining,
  coin: string,
  addresses?: readonly string[],
): Promise<HeldAccount[]> {
  const { store } = mining;
  await finishJournal(mining);
  const miners = store.db.selectFrom('mining_miners').select(['id', 'key', 'address', 'confirmed', 'threshold']);
  const keys = addresses?.map((address) => minerKey(coin, address));
  return miners.where(keys ? store.oneOf('key', keys) : isMinerOf(coin)).execute();
}

async function thresholdRefusal({ store }: Mining, coin: string): Promise<string | null> {
  const pool = await store.db
    .selectFrom('mining_pools')
    .select('threshold_refusal')
    .where('key', '=', coin)
    .executeTakeFirst();
  return pool?.threshold_refusal ?? null;
}

/** Has changes of a pool's thresholds refused for `reason`, or with null accepted again. */
export async function refuseThresholds(mining: Mining, coin: string, reason: string | null): Promise<void> {
  if ((await thresholdRefusal(mining, coin)) === reason) return;
  await writeMining(mining, ({ db }) =>
    db.updateTable('mining_pools').set({ threshold_refusal: reason }).where('key', '=', coin).execute(),
  );
}

export async function requireListeningPayer(mining: Mining, coin: string): Promise<void> {
  const reason = await thresholdRefusal(mining, coin);
  if (reason) refuse('INVALID_INPUT', reason, { field: 'threshold' });
}

/**
 * Makes a pool's thresholds those that the payer has, but for changes after position `delivered`, which it has yet
 * to get. Resolves to the number that differed.
 */
export async function adoptThresholds(
  mining: Mining,
  coin: string,
  settings: readonly PayerThreshold[],
  delivered: number,
): Promise<number> {
  const theirs = new Map(settings.map(({ address, threshold }) => [minerKey(coin, address), parseAmount(threshold)]));
  const differing = (await heldAccounts(mining, coin)).filter(
    ({ key, threshold }) => threshold !== (theirs.get(key) ?? null),
  );
  for await (const miners of batchesOf(differing, MINERS_A_WRITE)) {
    await writeMining(mining, async ({ db, changed }) => {
      const waiting = await db
        .selectFrom('mining_threshold_changes')
        .select('miner_id')
        .where('id', '>', delivered)
        .execute();
      const undelivered = new Set(waiting.map(({ miner_id }) => miner_id));
      for (const { id, key } of miners) {
        if (undelivered.has(id)) continue;
        await db
          .updateTable('mining_miners')
          .set({ threshold: theirs.get(key) ?? null })
          .where('id', '=', id)
          .execute();
        await db.deleteFrom('mining_threshold_changes').where('miner_id', '=', id).execute();
      }
      changed(mining.topics.money);
    });
  }
  return differing.length;
}
