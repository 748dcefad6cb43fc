import { MINUTE } from '../clock.ts';
import type { Accounts } from './service.ts';
import type { AccountsTransaction } from './tables.ts';

/** What other services must act on in stores of their own. */
export type AccountEvent = 'deleted' | 'unverifiedReset' | 'planRenewed';

/** It is called again if it fails or the process dies, so it must be safe to repeat. */
type Listener = (userId: number) => Promise<unknown>;
export type Listeners = Record<AccountEvent, Listener[]>;

/** Stores an event with the change that it reports. */
export type Raise = (kind: AccountEvent, userId: number) => Promise<void>;

interface StoredEvent {
  readonly id: number;
  readonly kind: AccountEvent;
  readonly user_id: number;
}

export function onUserDeleted(accounts: Accounts, listener: Listener): void {
  accounts.listeners.deleted.push(listener);
}

/** The owner of an address has taken over an account that someone else may have set up. */
export function onUnverifiedAccountReset(accounts: Accounts, listener: Listener): void {
  accounts.listeners.unverifiedReset.push(listener);
}

export function onPlanRenewed(accounts: Accounts, listener: Listener): void {
  accounts.listeners.planRenewed.push(listener);
}

async function tell({ store, listeners }: Accounts, events: readonly StoredEvent[]): Promise<void> {
  for (const { id, kind, user_id } of events) {
    for (const listener of listeners[kind]) await listener(user_id);
    await store.write(({ db }) => db.deleteFrom('account_events').where('id', '=', id).execute());
  }
}

/** A transaction whose events reach their listeners before this resolves, or else after a restart. */
export async function writeAndTell<Result>(
  accounts: Accounts,
  work: (tx: AccountsTransaction, raise: Raise) => Promise<Result>,
): Promise<Result> {
  const events: StoredEvent[] = [];
  const result = await accounts.store.write((tx) =>
    work(tx, async (kind, user_id) => {
      const event = { kind, user_id, raised_at: accounts.clock.now() };
      events.push(await tx.db.insertInto('account_events').values(event).returningAll().executeTakeFirstOrThrow());
    }),
  );
  await tell(accounts, events);
  return result;
}

/** Finishes what a failure or a kill has left undone. */
export async function retellEvents(accounts: Accounts): Promise<void> {
  const events = await accounts.store.db
    .selectFrom('account_events')
    .selectAll()
    .where('raised_at', '<', accounts.clock.now() - MINUTE)
    .orderBy('id')
    .execute();
  await tell(accounts, events);
}
