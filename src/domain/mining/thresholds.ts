import { isIPv4 } from 'node:net';
import { recordAct } from '../accounts/acts.ts';
import { type Caller, isAdmin } from '../caller.ts';
import { DomainError, refuse } from '../errors.ts';
import { type Amount, parseAmount, toUnits } from './amount.ts';
import { lastDayAndOpen } from './buckets.ts';
import { writeMining } from './ingest/journal.ts';
import { requireFeed } from './ingest/post.ts';
import type { MinerName } from './miner.ts';
import { keyOf } from './names.ts';
import { requireListeningPayer } from './payer.ts';
import type { PoolSettings } from './pool.ts';
import { findMiner, only, requireMiner, requireOwnData } from './reads.ts';
import type { Mining } from './service.ts';
import type { StoredWorker } from './stored/stored-miner.ts';

export const GUESS_WINDOW_SECONDS = 3600;
const GUESSES_A_CALLER = 10;
const GUESSES_A_MINER = 20;
const CHANGES_A_READ = 1000;

export interface ThresholdInput {
  readonly threshold?: unknown;
  readonly ipAddress?: unknown;
}

function thresholdProblem({ minpay, maxpay }: PoolSettings, threshold: Amount | null): string | null {
  if (threshold === null) return 'A valid number is required.';
  const isInRange = toUnits(threshold) >= toUnits(minpay) && toUnits(threshold) <= toUnits(maxpay);
  return isInRange ? null : `The threshold must be from ${minpay} to ${maxpay}.`;
}

/** Everything that is wrong with the input. An administrator needs no IP address. */
export function thresholdProblems(
  caller: Caller,
  pool: PoolSettings,
  { threshold, ipAddress }: ThresholdInput,
): DomainError[] {
  const hasAddress = isAdmin(caller) || (typeof ipAddress === 'string' && isIPv4(ipAddress.trim()));
  const problems = {
    threshold: thresholdProblem(pool, parseAmount(threshold)),
    ipAddress: hasAddress ? null : 'A valid IPv4 address is required.',
  };
  return Object.entries(problems).flatMap(([field, message]) =>
    message ? [new DomainError('INVALID_INPUT', message, { field })] : [],
  );
}

async function busiestMinesFrom(mining: Mining, name: MinerName, ip: string): Promise<boolean> {
  const { source, clock } = mining;
  const workers = (await findMiner(mining, name))?.workers ?? [];
  const charts = await source.charts(workers, lastDayAndOpen(clock.now()));
  const work = charts.map((points) => points.reduce((sum, { hashrate }) => sum + hashrate, 0));
  const most = work.reduce((a, b) => Math.max(a, b), 0);
  return most > 0 && workers.some((worker, index) => work[index] === most && (worker as StoredWorker).minesFrom(ip));
}

/** A guess is paid for before it is checked, so that parallel ones cannot pass the limit. A right one is refunded. */
async function proveOwner(
  mining: Mining,
  caller: Caller,
  name: MinerName,
  isRight: () => Promise<boolean>,
): Promise<void> {
  const holders = [`caller ${caller.address}`, `miner ${keyOf(name)}`] as const;
  await mining.guesses.spend(holders[0], GUESSES_A_CALLER);
  await mining.guesses.spend(holders[1], GUESSES_A_MINER);
  if (!(await isRight())) {
    refuse('FORBIDDEN', "That is not the IP address of this miner's busiest worker in the last 24 hours.", {
      field: 'ipAddress',
    });
  }
  await Promise.all(holders.map((holder) => mining.guesses.refund(holder)));
}

/** Sets the balance from which a miner is paid. Knowing the IP address of its busiest worker proves who is asking. */
export async function setThreshold(
  mining: Mining,
  caller: Caller,
  name: MinerName,
  input: ThresholdInput,
): Promise<void> {
  const [problem] = thresholdProblems(caller, await only(mining.source.details([name.pool])), input);
  if (problem) throw problem;
  const threshold = parseAmount(input.threshold) as Amount;
  const ip = String(input.ipAddress ?? '').trim();
  const { upstream } = mining;
  if (upstream) {
    if (!ip) refuse('UNSUPPORTED', 'The mining upstream wants the IP address from an administrator too.');
    return proveOwner(mining, caller, name, () => upstream.setThreshold(name, threshold, ip));
  }
  await requireListeningPayer(mining, name.pool.coin);
  if (isAdmin(caller)) await requireMiner(mining, name.pool.coin, name.address);
  else await proveOwner(mining, caller, name, () => busiestMinesFrom(mining, name, ip));

  await writeMining(mining, async ({ db, changed }) => {
    const { id } = await db
      .updateTable('mining_miners')
      .set({ threshold })
      .where('key', '=', keyOf(name))
      .returning('id')
      .executeTakeFirstOrThrow();
    await db.deleteFrom('mining_threshold_changes').where('miner_id', '=', id).execute();
    await db.insertInto('mining_threshold_changes').values({ miner_id: id, time: mining.clock.now() }).execute();
    changed(mining.topics.money);
  });
  if (isAdmin(caller)) await recordAct(mining.accounts, caller, 'miner.threshold', keyOf(name));
}

export interface ThresholdChange {
  /** Grows with every change, in the order of their commits. */
  readonly position: number;
  readonly coin: string;
  readonly address: string;
  readonly threshold: Amount;
  readonly changedAt: number;
}

/** For the software that pays: the latest threshold of each miner that changed it after position `after`. */
export async function changedThresholds(mining: Mining, caller: Caller, after: number): Promise<ThresholdChange[]> {
  requireFeed(caller);
  requireOwnData(mining);
  const rows = await mining.store.db
    .selectFrom('mining_threshold_changes as change')
    .innerJoin('mining_miners as miner', 'miner.id', 'change.miner_id')
    .select(['change.id', 'change.time', 'miner.key', 'miner.address', 'miner.threshold'])
    .$narrowType<{ threshold: Amount }>()
    .where('change.id', '>', after)
    .orderBy('change.id')
    .limit(CHANGES_A_READ)
    .execute();
  return rows.map(({ id, time, key, address, threshold }) => ({
    position: id,
    coin: key.slice(0, key.indexOf('/')),
    address,
    threshold,
    changedAt: time,
  }));
}
