import { randomUUID } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Mining } from '../service.ts';
import { readPools } from '../stored/pools.ts';
import type { MiningTransaction } from '../tables.ts';
import { applyPools } from './apply-pools.ts';
import { applyRecords, settleRewards } from './apply-records.ts';
import { applyWork } from './apply-work.ts';
import type { Applying, Replacements } from './applying.ts';
import { type EventBatch, refuseEvent } from './batch.ts';
import type { Records } from './events.ts';
import type { MinerWork } from './work-log.ts';

// A batch is stored in one transaction, together with its feed's position. What is too much to apply in that
// transaction waits in the journal as steps, each of which is applied and deleted in a short transaction of its own.

const RECORDS_A_STEP = 500;
const STEPS_APPLIED_AT_ONCE = 2;

type StepHead = { records: Partial<Records> } | { settle: string[] } | { miners: MinerWork[] };

interface Step {
  readonly head: string;
  readonly entries: Buffer | null;
}

/**
 * Records a feed's position inside the transaction that stores its batch, under the lock that all feeds share.
 * Resolves to false if the batch has been stored before.
 */
export type Receipt = (tx: MiningTransaction) => Promise<boolean>;

function stepOf(head: StepHead, entries: Buffer | null = null): Step {
  return { head: JSON.stringify(head), entries };
}

function* stepsOf({ records, work }: EventBatch): Generator<Step> {
  const lists = Object.entries(records);
  if (lists.reduce((sum, [, events]) => sum + events.length, 0) > RECORDS_A_STEP) {
    for (const [type, events] of lists) {
      for (let start = 0; start < events.length; start += RECORDS_A_STEP) {
        yield stepOf({ records: { [type]: events.slice(start, start + RECORDS_A_STEP) } });
      }
    }
  } else if (lists.some(([, events]) => events.length > 0)) {
    yield stepOf({ records });
  }
  for (const { miners, entries } of work.slices()) yield stepOf({ miners }, entries);
}

/** Returns what is left of the step. */
async function applyStep(tx: Applying, step: Step): Promise<Step | null> {
  const head = JSON.parse(step.head) as StepHead;
  if ('settle' in head) return (await settleRewards(tx, head.settle)) ? step : null;
  if ('miners' in head) {
    await applyWork(tx, { miners: head.miners, entries: step.entries as Buffer });
    return null;
  }
  const unsettled = await applyRecords(tx, head.records);
  return unsettled.length > 0 ? stepOf({ settle: unsettled }) : null;
}

/** Every write of mining data takes this lock, since each reads the sums that it adds to. */
export function writeMining<Result>(
  { store }: Mining,
  work: (tx: MiningTransaction) => Promise<Result>,
): Promise<Result> {
  return store.write(async (tx) => {
    await tx.lock('figures');
    return work(tx);
  });
}

async function applying(
  { store, topics, clock }: Mining,
  tx: MiningTransaction,
  counts: Replacements,
): Promise<Applying> {
  return { ...tx, store, topics, counts, pools: await readPools(tx.db), now: clock.now() };
}

async function keepSteps({ db }: MiningTransaction, batch: string, steps: readonly Step[]): Promise<void> {
  for (const { head, entries } of steps)
    await db.insertInto('mining_journal').values({ batch, head, entries }).execute();
}

async function applyJournal(mining: Mining, batch: string, counts: Replacements, signal?: AbortSignal): Promise<void> {
  const applyNext = async (tx: MiningTransaction): Promise<boolean> => {
    const steps = tx.db.selectFrom('mining_journal').where('batch', '=', batch).orderBy('id').limit(1);
    const step = await steps.selectAll().executeTakeFirst();
    if (!step) return false;
    const rest = await applyStep(await applying(mining, tx, counts), step);
    await tx.db.deleteFrom('mining_journal').where('id', '=', step.id).execute();
    if (rest) await keepSteps(tx, batch, [rest]);
    return true;
  };
  while (!signal?.aborted && (await writeMining(mining, applyNext))) await nextTurn();
}

export function oldestStep({ store }: Mining): Promise<{ id: number; batch: string } | undefined> {
  return store.db.selectFrom('mining_journal').select(['id', 'batch']).orderBy('id').limit(1).executeTakeFirst();
}

/** Applies what any process has left in the journal. */
export async function finishJournal(mining: Mining, signal?: AbortSignal): Promise<void> {
  for (let step = await oldestStep(mining); step && !signal?.aborted; step = await oldestStep(mining)) {
    await applyJournal(mining, step.batch, { changed: 0, unchanged: 0 }, signal);
  }
}

function requirePools({ pools }: Applying, { coins }: EventBatch): void {
  for (const [coin, line] of coins) {
    if (!pools.has(coin)) refuseEvent(line, 'coin', `no pool has the slug ${coin}, so its pool event must come first`);
  }
}

/** Resolves to the number of steps that it left in the journal under `id`, or to null if `receipt` knew the batch. */
function storeBatch(
  mining: Mining,
  batch: EventBatch,
  id: string,
  counts: Replacements,
  receipt?: Receipt,
): Promise<number | null> {
  const steps = [...stepsOf(batch)];
  return writeMining(mining, async (transaction) => {
    if (receipt && !(await receipt(transaction))) return null;
    const tx = await applyPools(await applying(mining, transaction, counts), batch.pools);
    requirePools(tx, batch);
    const left: Step[] = [];
    for (const step of steps) {
      const rest = steps.length > STEPS_APPLIED_AT_ONCE ? step : await applyStep(tx, step);
      if (rest) left.push(rest);
    }
    await keepSteps(tx, id, left);
    return left.length;
  });
}

/** Stores a batch whole, or not at all. Resolves once it shows in every figure, or to null if `receipt` knew it. */
export async function commitBatch(mining: Mining, batch: EventBatch, receipt?: Receipt): Promise<Replacements | null> {
  const id = randomUUID();
  const counts = { changed: 0, unchanged: 0 };
  const waiting = await storeBatch(mining, batch, id, counts, receipt);
  if (waiting === null) return null;
  if (waiting > 0) await applyJournal(mining, id, counts);
  return counts;
}
