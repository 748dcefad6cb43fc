import type { Selectable } from 'kysely';
import type { Transaction } from '../../storage/store.ts';
import { sendMailOnce } from '../accounts/outbox.ts';
import { findUser } from '../accounts/users.ts';
import { MINUTE } from '../clock.ts';
import type { Breach } from './breach.ts';
import { isProven, type OwnedDomain, toDomain } from './domains.ts';
import type { Breaches } from './service.ts';
import type { BreachTables } from './tables.ts';

/** After this long, a notice that a killed process had claimed is due again. */
const CLAIM_MS = 10 * MINUTE;

type Notice = Selectable<BreachTables['breach_notices']>;

/** Part of publishing a load, so that no kill can come between the accounts and the duty to tell of them. */
export async function queueNotices(
  { db }: Transaction<BreachTables>,
  subject: string,
  domains?: readonly string[],
): Promise<void> {
  if (domains?.length === 0) return;
  await db
    .insertInto('breach_notices')
    .columns(['domain_id', 'subject', 'due_at'])
    .expression(
      db
        .selectFrom('breach_domains')
        .select((row) => ['id', row.val(subject).as('subject'), row.lit(0).as('due_at')])
        .where('proof', 'is not', null)
        .$if(domains !== undefined, (query) => query.where('name', 'in', domains ?? [])),
    )
    .onConflict((conflict) =>
      conflict
        .columns(['domain_id', 'subject'])
        .doUpdateSet({ due_at: 0 })
        .where('breach_notices.due_at', 'is not', null),
    )
    .execute();
}

async function claimNotice({ store, clock }: Breaches): Promise<Notice | undefined> {
  const now = clock.now();
  const due = await store.db
    .selectFrom('breach_notices')
    .selectAll()
    .where('due_at', '<=', now)
    .orderBy('due_at')
    .limit(1)
    .executeTakeFirst();
  return (
    due &&
    store.write(({ db }) =>
      db
        .updateTable('breach_notices')
        .set({ due_at: now + CLAIM_MS })
        .where((row) => row.and(due))
        .returningAll()
        .executeTakeFirst(),
    )
  );
}

/** Mail is no place for the addresses, nor for the name of a sensitive breach. */
function describe(domain: OwnedDomain, breach: Breach, count: number, publicUrl: string): string {
  const addresses = count === 1 ? '1 address' : `${count.toLocaleString('en')} addresses`;
  const incident = breach.isSensitive ? 'A sensitive breach' : `The breach "${breach.title}"`;
  return `${incident} holds ${addresses} on ${domain.name}.\n\nSearch the domain at ${publicUrl} to see which.`;
}

/** Resolves to whether there was anything to tell, and anyone to tell it to. */
async function tell(breaches: Breaches, { domain_id, subject }: Notice): Promise<boolean> {
  const { store, accounts, settings } = breaches;
  const row = await store.db.selectFrom('breach_domains').selectAll().where('id', '=', domain_id).executeTakeFirst();
  const domain = row && toDomain(row);
  const owner = domain && isProven(breaches, domain) ? await findUser(accounts, domain.userId) : null;
  // The notice may have come from another process, whose load this one has yet to hear of.
  await breaches.storage.poll();
  const breach = (await breaches.catalogue.read()).byName.get(subject);
  if (!domain || !breach || !owner?.isEmailVerified) return false;
  const count = await breaches.searches.countBreached(domain.name, subject);
  if (count === 0) return false;
  await sendMailOnce(accounts, `breach notice ${domain_id} ${subject}`, {
    to: owner.email,
    subject: `A new breach touches ${domain.name}`,
    text: describe(domain, breach, count, settings.publicUrl),
  });
  return true;
}

function settle({ store }: Breaches, notice: Notice, wasTold: boolean): Promise<unknown> {
  const { domain_id, subject } = notice;
  return store.write<unknown>(({ db }) =>
    wasTold
      ? db
          .updateTable('breach_notices')
          .set({ due_at: null })
          .where((row) => row.and({ domain_id, subject }))
          .execute()
      : // If a later load has made it due again meanwhile, it no longer matches, and stays.
        db
          .deleteFrom('breach_notices')
          .where((row) => row.and(notice))
          .execute(),
  );
}

/** Tells each owner once of each breach that touches their domain, in however many files it is imported. */
export async function sendNotices(breaches: Breaches, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    const notice = await claimNotice(breaches);
    if (!notice) return;
    await settle(breaches, notice, await tell(breaches, notice));
  }
}
