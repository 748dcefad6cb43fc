import { type Kysely, sql } from 'kysely';
import type { SortedSet } from '../../storage/sorted-set.ts';
import type { Transaction } from '../../storage/store.ts';
import { refuse } from '../errors.ts';
import { digestOf } from '../secrets.ts';
import { accountKeyIn } from './keys.ts';
import type { LocalBreaches } from './service.ts';
import type { BreachTables, KeyTable, LoadKind } from './tables.ts';

const TRANSACTION_MS = 40;
const BATCH_SIZES = { least: 200, most: 50_000 };

/** One run of an import, whose rows no search sees until it is published. */
export interface Load {
  readonly id: number;
  /** Published loads of the same breach or paste. What they hold is not copied again. */
  readonly earlierIds: readonly number[];
}

export interface CopyCounts {
  added: number;
  optedOut: number;
  /** Of distinct keys. */
  total: number;
}

async function publishedIds(db: Kysely<BreachTables>, subject: string): Promise<number[]> {
  const loads = await db
    .selectFrom('breach_loads')
    .select('id')
    .where('subject', '=', subject)
    .where('state', '=', 'published')
    .execute();
  return loads.map(({ id }) => id);
}

export function beginLoad({ store, clock }: LocalBreaches, kind: LoadKind, subject: string): Promise<Load> {
  return store.write(async ({ db }) => {
    const earlierIds = await publishedIds(db, subject);
    const { id } = await db
      .insertInto('breach_loads')
      .values({ kind, subject, state: 'copying', touched_at: clock.now() })
      .returning('id')
      .executeTakeFirstOrThrow();
    return { id, earlierIds };
  });
}

/** What a load counts as added holds only if no other load of its subject has been published since it began. */
export async function refuseIfOvertaken(tx: Transaction<BreachTables>, subject: string, load: Load): Promise<void> {
  await tx.lock(`publish ${subject}`);
  if ((await publishedIds(tx.db, subject)).some((id) => id !== load.id && !load.earlierIds.includes(id))) {
    refuse('CONFLICT', `Another import of ${subject} finished meanwhile. Run this one again.`);
  }
}

/** Shows that the import is alive. One that was given up for dead may have lost rows, so it must not go on. */
export async function touchLoad(
  { clock }: LocalBreaches,
  { db }: Transaction<BreachTables>,
  { id }: Load,
  state: 'copying' | 'published',
): Promise<void> {
  const { numUpdatedRows } = await db
    .updateTable('breach_loads')
    .set({ state, touched_at: clock.now() })
    .where('id', '=', id)
    .where('state', '=', 'copying')
    .executeTakeFirstOrThrow();
  if (numUpdatedRows === 0n)
    refuse('CONFLICT', 'The import stood still for so long that it was given up. Run it again.');
}

async function withoutOptedOut(
  { store }: LocalBreaches,
  tx: Transaction<BreachTables>,
  table: KeyTable,
  keys: readonly string[],
): Promise<readonly string[]> {
  await tx.lock('opt-outs');
  const optOuts = tx.db.selectFrom('breach_opt_outs').select('digest');
  if (!(await optOuts.limit(1).executeTakeFirst())) return keys;
  const owners = keys.map((key) => digestOf(accountKeyIn[table](key)));
  const found = new Set((await optOuts.where(store.oneOf('digest', owners)).execute()).map(({ digest }) => digest));
  return keys.filter((_, index) => !found.has(owners[index] as string));
}

async function insert(
  { store }: LocalBreaches,
  { db }: Transaction<BreachTables>,
  { id, earlierIds }: Load,
  table: KeyTable,
  keys: readonly string[],
): Promise<number> {
  const given =
    store.engine === 'sqlite' ? sql`json_each(${keys}) as given` : sql`unnest(${keys}::text[]) as given (value)`;
  // A subquery for one value is an index lookup in both engines. PostgreSQL may answer `not exists` with a scan.
  const isNew = sql`(
    select 1 from ${sql.table(table)} as held where held.key = given.value and ${store.oneOf('held.load_id', earlierIds)} limit 1
  ) is null`;
  const { numAffectedRows } = await sql`
    insert into ${sql.table(table)} (key, load_id)
    select value, ${id} from ${given} where ${earlierIds.length > 0 ? isNew : sql`true`}
  `.execute(db);
  return Number(numAffectedRows);
}

/** Copies `keys` in transactions that are sized as it goes, so that other writers never wait long on any disk. */
export async function copyKeys(
  breaches: LocalBreaches,
  load: Load,
  table: KeyTable,
  keys: SortedSet,
  onCopied: (count: number) => void,
): Promise<CopyCounts> {
  const counts = { added: 0, optedOut: 0, total: 0 };
  let batchSize = BATCH_SIZES.least;

  async function copy(batch: readonly string[]): Promise<void> {
    await breaches.store.write(async (tx) => {
      await touchLoad(breaches, tx, load, 'copying');
      const began = performance.now();
      const allowed = await withoutOptedOut(breaches, tx, table, batch);
      counts.added += await insert(breaches, tx, load, table, allowed);
      const growth = Math.min(2, TRANSACTION_MS / (performance.now() - began));
      batchSize = Math.min(Math.max(Math.round(batchSize * growth), BATCH_SIZES.least), BATCH_SIZES.most);
      counts.optedOut += batch.length - allowed.length;
    });
    counts.total += batch.length;
    onCopied(batch.length);
  }

  let waiting: string[] = [];
  for await (const part of keys.read()) {
    waiting = waiting.concat(part);
    while (waiting.length >= batchSize) await copy(waiting.splice(0, batchSize));
  }
  if (waiting.length > 0) await copy(waiting);
  return counts;
}
