import type { Selectable } from 'kysely';
import { DAY, HOUR, MINUTE, SECOND } from '../clock.ts';
import { digestOf } from '../secrets.ts';
import type { Accounts } from './service.ts';
import type { AccountsTransaction, AccountTables } from './tables.ts';

/** Longer than a delivery can take, so that no second process picks the mail up meanwhile. */
const LEASE = 10 * MINUTE;
const FIRST_RETRY = 15 * SECOND;
const PATIENCE = 3 * DAY;
const OCCASION_MEMORY = 30 * DAY;

export interface Mail {
  readonly to: string;
  readonly subject: string;
  /** Plain text. No mail has an HTML part. */
  readonly text: string;
}

export type QueuedMail = Selectable<AccountTables['outbox']>;

/** The mail goes if, and only if, the transaction commits. */
export async function queueMail(
  { clock }: Accounts,
  { db }: AccountsTransaction,
  { to, subject, text }: Mail,
): Promise<void> {
  const now = clock.now();
  await db
    .insertInto('outbox')
    .values({ recipient: to, subject, body: text, queued_at: now, due_at: now, attempts: 0 })
    .execute();
}

/** Resolves once the mail is stored. A running server delivers it. */
export function sendMail(accounts: Accounts, mail: Mail): Promise<void> {
  return accounts.store.write((tx) => queueMail(accounts, tx, mail));
}

/** The same, for a sender that tries again after a kill: of the mails for one `occasion`, only the first goes. */
export function sendMailOnce(accounts: Accounts, occasion: string, mail: Mail): Promise<void> {
  return accounts.store.write(async (tx) => {
    const isFirst = await tx.db
      .insertInto('mail_occasions')
      .values({ digest: digestOf(occasion), expires_at: accounts.clock.now() + OCCASION_MEMORY })
      .onConflict((conflict) => conflict.doNothing())
      .returning('digest')
      .executeTakeFirst();
    if (isFirst) await queueMail(accounts, tx, mail);
  });
}

/** Of several processes that see the same mail, the one whose update finds it still due has it. */
async function claimNext({ store, clock }: Accounts, dueBy: number): Promise<QueuedMail | undefined> {
  const due = store.db.selectFrom('outbox').select('id').where('due_at', '<=', dueBy).orderBy('due_at').limit(1);
  for (let next = await due.executeTakeFirst(); next; next = await due.executeTakeFirst()) {
    const { id } = next;
    const mail = await store.write(({ db }) =>
      db
        .updateTable('outbox')
        .set((row) => ({ due_at: clock.now() + LEASE, attempts: row('attempts', '+', 1) }))
        .where('id', '=', id)
        .where('due_at', '<=', dueBy)
        .returningAll()
        .executeTakeFirst(),
    );
    if (mail) return mail;
  }
  return undefined;
}

/** Delivers what is due. One mail's failure does not hold up the others; it is thrown at the end, for the log. */
export async function deliverMail(accounts: Accounts, signal?: AbortSignal): Promise<void> {
  const { store, clock } = accounts;
  const began = clock.now();
  const failures: string[] = [];
  while (!signal?.aborted) {
    const mail = await claimNext(accounts, began);
    if (!mail) break;
    const failure = await (await import('./courier.ts')).deliver(accounts, mail);
    const now = clock.now();
    const willRetry = failure && !failure.isFinal && now < mail.queued_at + PATIENCE;
    const due_at = now + Math.min(FIRST_RETRY * 2 ** (mail.attempts - 1), HOUR);
    await store.write(async ({ db }) => {
      if (willRetry) await db.updateTable('outbox').set({ due_at }).where('id', '=', mail.id).execute();
      else await db.deleteFrom('outbox').where('id', '=', mail.id).execute();
    });
    if (failure) failures.push(`${failure.reason}; ${willRetry ? 'it will be tried again' : 'it was dropped'}`);
  }
  if (failures.length > 0) throw new Error(`Undelivered mails: ${failures.length}. The first: ${failures[0]}.`);
}
