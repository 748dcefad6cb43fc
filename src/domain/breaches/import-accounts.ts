import { z } from 'zod';
import { requireFreeSpace, withScratchFolder } from '../../storage/scratch.ts';
import { SortedSet } from '../../storage/sorted-set.ts';
import type { Transaction } from '../../storage/store.ts';
import type { Caller } from '../caller.ts';
import { refuse } from '../errors.ts';
import { ImportReport, refuseWrongKind } from '../import-report.ts';
import { validate } from '../validate.ts';
import type { Account, Email } from './account.ts';
import { admitChange } from './admission.ts';
import { nameKey } from './breach.ts';
import { accountKey, loginKey, websiteLoginKey } from './keys.ts';
import { beginLoad, type CopyCounts, copyKeys, touchLoad } from './load.ts';
import { queueNotices } from './notices.ts';
import { PASTE_SOURCES, pasteSubject } from './paste.ts';
import type { LocalBreaches } from './service.ts';
import type { BreachTables, KeyTable, LoadKind } from './tables.ts';

/** Stored bytes for each character of a key, with room for half-filled pages. */
const SPACE_PER_CHARACTER = 2;

/** An address that a password stealer saw being typed into a website. */
export interface Login {
  readonly email: Email;
  readonly website: string;
}

/** An operator's file, reduced to what may be kept. No type here has room for a password. */
export interface Delivery<Value> {
  /** Yields the usable records, many at a time, and reports the others. */
  read(report: ImportReport): AsyncIterable<readonly Value[]> | Iterable<readonly Value[]>;
  /** Hears that the file has been read, and then of each batch of rows that is stored. */
  readonly progress?: { stage(label: string, unit: string): void; advance(amount: number): void };
}

interface LoadPlan<Value> {
  readonly kind: LoadKind;
  readonly subject: string;
  /** What the file should have been, for the refusal of one that is not. */
  readonly expected: string;
  /** In the order in which they are filled. The report counts the first. */
  readonly tables: readonly (readonly [KeyTable, (value: Value) => string])[];
  onPublish(tx: Transaction<BreachTables>, counts: CopyCounts): Promise<void>;
}

/** Reads and sorts the whole file, copies it unseen, and then publishes it by changing one row. */
function runLoad<Value>(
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
      await plan.onPublish(tx, counts);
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

async function planForBreach(
  { catalogue }: LocalBreaches,
  name: string,
): Promise<Pick<LoadPlan<never>, 'subject' | 'onPublish'>> {
  const subject = nameKey(name.trim());
  const breach = (await catalogue.read()).byName.get(subject);
  if (!breach)
    refuse('NOT_FOUND', `The catalogue has no breach named ${name}. Add it with \`hexgate import breaches\`.`);
  if (breach.isRetired) refuse('CONFLICT', `${breach.name} is retired, so it takes no accounts.`);
  return {
    subject,
    async onPublish(tx, { added }) {
      if (added > 0) await queueNotices(tx, subject);
    },
  };
}

/** Adds to the accounts of a breach. */
export async function importAccounts(
  breaches: LocalBreaches,
  caller: Caller,
  breachName: string,
  delivery: Delivery<Account>,
): Promise<ImportReport> {
  admitChange(breaches, caller);
  const plan: LoadPlan<Account> = {
    ...(await planForBreach(breaches, breachName)),
    kind: 'accounts',
    expected: 'a list of accounts',
    tables: [['breach_accounts', accountKey]],
  };
  return runLoad(breaches, plan, delivery);
}

/** Adds logins to a breach, whose accounts their addresses also become. */
export async function importLogins(
  breaches: LocalBreaches,
  caller: Caller,
  breachName: string,
  delivery: Delivery<Login>,
): Promise<ImportReport> {
  admitChange(breaches, caller);
  const plan: LoadPlan<Login> = {
    ...(await planForBreach(breaches, breachName)),
    kind: 'stealer-logs',
    expected: 'a stealer log',
    tables: [
      ['breach_logins', ({ email, website }) => loginKey(email, website)],
      ['breach_website_logins', ({ email, website }) => websiteLoginKey(email, website)],
      ['breach_accounts', ({ email }) => accountKey(email)],
    ],
  };
  return runLoad(breaches, plan, delivery);
}

const line = (name: string): z.ZodString =>
  z
    .string()
    .trim()
    .regex(/^\P{Cc}{1,500}$/u, `A paste's ${name} is 1 to 500 printable characters.`);

const pasteDetails = z.object({
  source: z
    .string()
    .transform((text) => PASTE_SOURCES.find((source) => source.toLowerCase() === text.trim().toLowerCase()))
    .pipe(z.enum(PASTE_SOURCES, `A paste's source is one of ${PASTE_SOURCES.join(', ')}.`)),
  id: line('id'),
  title: line('title').optional(),
  postedAt: z.number().optional(),
});

export type PasteDetails = z.input<typeof pasteDetails>;

/** Adds a paste, or adds to one. A title or a date that is not given stays as it is. */
export async function importPaste(
  breaches: LocalBreaches,
  caller: Caller,
  details: PasteDetails,
  delivery: Delivery<Email>,
): Promise<ImportReport> {
  admitChange(breaches, caller);
  const { title, postedAt, ...name } = validate(pasteDetails, details);
  const subject = pasteSubject(name);
  const plan: LoadPlan<Email> = {
    kind: 'paste',
    subject,
    expected: 'a paste with email addresses',
    tables: [['breach_paste_accounts', accountKey]],
    async onPublish({ db }, { added, total }) {
      await db
        .insertInto('breach_pastes')
        .values({ subject, title, posted_at: postedAt, email_count: total })
        .onConflict((conflict) =>
          conflict.column('subject').doUpdateSet((row) => ({
            title,
            posted_at: postedAt,
            email_count: row('breach_pastes.email_count', '+', added),
          })),
        )
        .execute();
    },
  };
  return runLoad(breaches, plan, delivery);
}
