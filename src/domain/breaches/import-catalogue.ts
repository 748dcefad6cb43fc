import { batchesOf } from '../batches.ts';
import type { Caller } from '../caller.ts';
import { checked, type Entry, ImportReport, refuseWrongKind } from '../import-report.ts';
import { admitChange } from './admission.ts';
import { type Breach, nameKey } from './breach.ts';
import { publishedBreach } from './published-breach.ts';
import type { Breaches } from './service.ts';

const BATCH_SIZE = 1000;

export interface CatalogueOptions {
  /** Lets an entry take the sensitive or retired flag off a stored breach. */
  readonly clearFlags?: boolean | undefined;
}

/** The valid entries, one for each name. */
function accept(entries: readonly Entry<unknown>[], report: ImportReport): Map<string, Entry<Breach>> {
  const accepted = new Map<string, Entry<Breach>>();
  for (const entry of entries.flatMap((entry) => checked(publishedBreach, entry, report) ?? [])) {
    const key = nameKey(entry.value.name);
    const earlier = accepted.get(key);
    if (earlier) report.skip(entry.place, `Name: repeats ${earlier.place}`);
    else accepted.set(key, entry);
  }
  return accepted;
}

/** Drops each entry whose title would not be unique. Breaches in one file may trade titles. */
function withOwnTitles(
  accepted: Map<string, Entry<Breach>>,
  stored: readonly Breach[],
  report: ImportReport,
): Breach[] {
  const untouched = stored.filter(({ name }) => !accepted.has(nameKey(name)));
  const holders = new Map(untouched.map(({ title, name }) => [title, name]));
  return [...accepted.values()].flatMap(({ place, value: breach }) => {
    const holder = holders.get(breach.title);
    if (holder === undefined) holders.set(breach.title, breach.name);
    else report.skip(place, `Title: belongs to the breach ${holder}`);
    return holder === undefined ? [breach] : [];
  });
}

/** A catalogue from elsewhere does not know what was hidden here, and must not bring it to light. */
function keepingFlags(breach: Breach, stored: Breach, report: ImportReport): Breach {
  const isSensitive = breach.isSensitive || stored.isSensitive;
  const isRetired = breach.isRetired || stored.isRetired;
  if (isSensitive !== breach.isSensitive || isRetired !== breach.isRetired) {
    report.notes.push(
      `${breach.name} stays sensitive or retired. Only \`import breaches --clear-flags\` changes that.`,
    );
  }
  return { ...breach, isSensitive, isRetired };
}

/** Flags are read under the lock, so that a sync cannot undo what the operator has only just hidden. */
function save(
  { store, catalogueTopic }: Breaches,
  batch: readonly Breach[],
  { clearFlags }: CatalogueOptions,
  report: ImportReport,
): Promise<void> {
  return store.write(async (tx) => {
    await tx.lock('catalogue');
    const keys = batch.map(({ name }) => nameKey(name));
    const stored = await tx.db.selectFrom('breaches').selectAll().where(store.oneOf('name_key', keys)).execute();
    const documents = new Map(stored.map((row) => [row.name_key, row.document]));
    const rows = batch.map((breach) => {
      const name_key = nameKey(breach.name);
      const before = documents.get(name_key);
      const after = before && !clearFlags ? keepingFlags(breach, JSON.parse(before), report) : breach;
      return { name_key, document: JSON.stringify(after) };
    });
    const differing = rows.filter((row) => documents.get(row.name_key) !== row.document);
    const added = rows.length - stored.length;
    report.added += added;
    report.changed += differing.length - added;
    report.unchanged += rows.length - differing.length;
    if (differing.length === 0) return;
    await tx.db
      .insertInto('breaches')
      .values(differing)
      .onConflict((conflict) =>
        conflict.column('name_key').doUpdateSet((row) => ({ document: row.ref('excluded.document') })),
      )
      .execute();
    tx.changed(catalogueTopic);
  });
}

/** Adds the breaches of a published catalogue, and updates those whose names are known. It removes none. */
export async function importCatalogue(
  breaches: Breaches,
  caller: Caller,
  entries: readonly Entry<unknown>[],
  options: CatalogueOptions = {},
): Promise<ImportReport> {
  admitChange(breaches, caller);
  const report = new ImportReport();
  const accepted = accept(entries, report);
  if (accepted.size === 0) refuseWrongKind(report, 'a breach catalogue');
  const incoming = withOwnTitles(accepted, (await breaches.catalogue.read()).byTitle, report);
  for await (const batch of batchesOf(incoming, BATCH_SIZE)) await save(breaches, batch, options, report);
  return report;
}
