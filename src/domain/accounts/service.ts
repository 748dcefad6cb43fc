import type { Store } from '../../storage/store.ts';
import type { Topic } from '../../storage/topic.ts';
import { MINUTE, SECOND } from '../clock.ts';
import type { Environment } from '../environment.ts';
import type { Passwords } from '../passwords/service.ts';
import { type Listeners, retellEvents } from './events.ts';
import { prepareKeyLookup } from './key-lookup.ts';
import { deliverMail } from './outbox.ts';
import { preparePersonLookup } from './person.ts';
import { prepareSessionLookup } from './sessions.ts';
import { renewDueSubscriptions } from './subscriptions.ts';
import { sweepExpired } from './sweep.ts';
import { type AccountTables, migrations } from './tables.ts';
import { defineThrottles, type Throttles } from './throttles.ts';

export interface Accounts extends Environment {
  readonly passwords: Passwords;
  readonly store: Store<AccountTables>;
  /** Changes with what others see of a user. */
  readonly profileChanges: Topic;
  /** Changes with what apps are told of a user. */
  readonly personChanges: Topic;
  readonly throttles: Throttles;
  readonly listeners: Listeners;
  readonly lookUpKey: ReturnType<typeof prepareKeyLookup>;
  readonly lookUpPerson: ReturnType<typeof preparePersonLookup>;
  readonly lookUpSession: ReturnType<typeof prepareSessionLookup>;
}

export async function openAccounts(environment: Environment, passwords: Passwords): Promise<Accounts> {
  const { storage, counters, jobs } = environment;
  const store = await storage.open<AccountTables>('accounts', migrations);
  const personChanges = store.topic('people');
  const accounts: Accounts = {
    ...environment,
    passwords,
    store,
    profileChanges: store.topic('profiles'),
    personChanges,
    throttles: defineThrottles(counters),
    listeners: { deleted: [], unverifiedReset: [], planRenewed: [] },
    lookUpKey: prepareKeyLookup(store),
    lookUpPerson: preparePersonLookup(store, personChanges),
    lookUpSession: prepareSessionLookup(store),
  };
  jobs.add({ name: 'deliver mail', everyMs: SECOND, run: (signal) => deliverMail(accounts, signal) });
  jobs.add({ name: 'renew plans', everyMs: 10 * MINUTE, run: () => renewDueSubscriptions(accounts) });
  jobs.add({ name: 'retell account events', everyMs: MINUTE, run: () => retellEvents(accounts) });
  jobs.add({ name: 'sweep sessions and links', everyMs: 10 * MINUTE, run: (signal) => sweepExpired(accounts, signal) });
  return accounts;
}
