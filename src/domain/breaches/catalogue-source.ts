import type { Store } from '../../storage/store.ts';
import type { Versioned } from '../../storage/topic.ts';
import { remember } from '../remember.ts';
import { alphabetically, type Breach, byTitle, nameKey, websiteKey } from './breach.ts';
import type { BreachTables } from './tables.ts';

/** Every breach, indexed for each way of asking. Its values keep their identity until the catalogue changes. */
export interface Catalogue {
  readonly byTitle: readonly Breach[];
  readonly byName: ReadonlyMap<string, Breach>;
  readonly byWebsite: ReadonlyMap<string, readonly Breach[]>;
  readonly latest: Breach | null;
  readonly dataClasses: readonly string[];
}

export interface CatalogueSource {
  readonly changes: Versioned;
  read(): Promise<Catalogue>;
}

export function indexCatalogue(breaches: readonly Breach[]): Catalogue {
  const sorted = breaches.toSorted(byTitle);
  const byWebsite = new Map<string, Breach[]>();
  for (const breach of sorted) {
    const key = websiteKey(breach.domain);
    if (key) byWebsite.set(key, [...(byWebsite.get(key) ?? []), breach]);
  }
  return {
    byTitle: sorted,
    byWebsite,
    byName: new Map(sorted.map((breach) => [nameKey(breach.name), breach])),
    latest: sorted.toSorted((a, b) => b.addedAt - a.addedAt)[0] ?? null,
    dataClasses: [...new Set(sorted.flatMap((breach) => breach.dataClasses))].sort(alphabetically),
  };
}

export function storedCatalogue(store: Store<BreachTables>, changes: Versioned): CatalogueSource {
  return {
    changes,
    read: remember(changes, async () => {
      const rows = await store.db.selectFrom('breaches').select('document').execute();
      return indexCatalogue(rows.map(({ document }) => JSON.parse(document) as Breach));
    }),
  };
}
