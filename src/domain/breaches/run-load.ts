import { requireFreeSpace, withScratchFolder } from '../../storage/scratch.ts';
import { SortedSet } from '../../storage/sorted-set.ts';
import type { Transaction } from '../../storage/store.ts';
import { ImportReport, refuseWrongKind } from '../import-report.ts';
import type { Progress } from '../progress.ts';
import { beginLoad, type CopyCounts, copyKeys, type Load, touchLoad } from './load.ts';
import type { LocalBreaches } from './service.ts';
import type { BreachTables, KeyTable, LoadKind } from './tables.ts';

/** Stored bytes for each character of a key, with room for half-filled pages. */
const SPACE_PER_CHARACTER = 2;

/** An operator's file, reduced to what may be kept. No type here has room for a password. */
export interface Delivery<Value> {
  /** Yields the usable records, many at a time, and reports the others. */
  read(report: ImportReport): AsyncIterable<readonly Value[]> | Iterable<readonly Value[]>;
  /** Hears that the file has been read, and then of each batch of rows that is stored. */
  readonly progress?: Progress;
}

export interface LoadPlan<Value> {
  readonly kind: LoadKind;
  readonly subject: string;
  /** What the file should have been, for the refusal of one that is not. */
  readonly expected: string;
  /** In the order in which they are filled. The report counts the first. */
  readonly tables: readonly (readonly [KeyTable, (value: Value) => string])[];
  onPublish(tx: Transaction<BreachTables>, counts: CopyCounts, load: Load): Promise<void>;
}

/** Reads and sorts the whole file, copies it unseen, and then publishes it by changing one row. */
export function runLoad<Value>(
  breaches: LocalBreaches,
  plan: LoadPlan<Value>,
  delivery: Delivery<Value>,
): Promise<ImportReport> {
  const { store, storage, holdingsTopic } = breaches;
  return withScratchFolder(storage.dataFolder, async (folder) => {
    const report = new ImportReport();
    const staged = plan.tables.map(([table, keyOf]) => ({ table, keyOf, keys: new SortedSet(folder, table) }));
    let records = 0;
    for await (const values of delivery.read(report)) {
      records += values.length;
      for (const { keys, keyOf } of staged) await keys.add(values.map(keyOf));
    }
    if (records === 0) refuseWrongKind(report, plan.expected);
    if (store.engine === 'sqlite') {
      await requireFreeSpace(
        storage.dataFolder,
        SPACE_PER_CHARACTER * staged.reduce((sum, { keys }) => sum + keys.size, 0),
      );
    }

    const load = await beginLoad(breaches, plan.kind, plan.subject);
    delivery.progress?.stage('Storing', 'rows');
    const copies: CopyCounts[] = [];
    for (const { table, keys } of staged) {
      copies.push(await copyKeys(breaches, load, table, keys, (count) => delivery.progress?.advance(count)));
    }
    const counts = copies[0] as CopyCounts;
    await store.write(async (tx) => {
      await touchLoad(breaches, tx, load, 'published');
      await plan.onPublish(tx, counts, load);
      if (load.earlierIds.length > 0 && copies.every(({ added }) => added === 0)) {
        await tx.db.deleteFrom('breach_loads').where('id', '=', load.id).execute();
      } else tx.changed(holdingsTopic);
    });

    report.added = counts.added;
    report.unchanged = records - counts.added - counts.optedOut;
    if (counts.optedOut > 0) report.notes.push(`${counts.optedOut.toLocaleString('en')} left out, having opted out.`);
    return report;
  });
}
