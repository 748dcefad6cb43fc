import type { Store } from '../../storage/store.ts';
import type { Topic } from '../../storage/topic.ts';
import type { Accounts } from '../accounts/service.ts';
import type { Environment } from '../environment.ts';
import { type CatalogueSource, storedCatalogue } from './catalogue-source.ts';
import { type BreachTables, migrations } from './tables.ts';

export interface Breaches {
  readonly accounts: Accounts;
  readonly store: Store<BreachTables>;
  readonly catalogueTopic: Topic;
  readonly catalogue: CatalogueSource;
}

export async function openBreaches({ storage }: Environment, accounts: Accounts): Promise<Breaches> {
  const store = await storage.open<BreachTables>('breaches', migrations);
  const catalogueTopic = store.topic('catalogue');
  return { accounts, store, catalogueTopic, catalogue: storedCatalogue(store, catalogueTopic) };
}
