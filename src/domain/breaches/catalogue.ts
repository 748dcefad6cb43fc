import { type Breach, nameKey, websiteKey } from './breach.ts';
import type { Breaches } from './service.ts';
import { TEST_BREACHES } from './test-accounts.ts';

// The catalogue is public and unmetered, so these functions have no use for a caller.

export interface BreachFilter {
  readonly domain?: string | null | undefined;
  /** A part of the title, the name or the domain, in any letter case. */
  readonly search?: string | null | undefined;
  readonly isSpamList?: boolean | null | undefined;
}

export async function listBreaches({ catalogue }: Breaches, filter: BreachFilter): Promise<readonly Breach[]> {
  const { byTitle, byWebsite } = await catalogue.read();
  const website = websiteKey(filter.domain);
  const ofDomain = website ? (byWebsite.get(website) ?? []) : byTitle;
  const search = filter.search?.trim().toLowerCase();
  const found = search
    ? ofDomain.filter(({ title, name, domain }) =>
        [title, name, domain].some((text) => text.toLowerCase().includes(search)),
      )
    : ofDomain;
  return typeof filter.isSpamList === 'boolean'
    ? found.filter((breach) => breach.isSpamList === filter.isSpamList)
    : found;
}

export async function findBreach({ catalogue }: Breaches, name: string): Promise<Breach | null> {
  const key = nameKey(name.trim());
  return (await catalogue.read()).byName.get(key) ?? TEST_BREACHES.get(key) ?? null;
}

export async function latestBreach({ catalogue }: Breaches): Promise<Breach | null> {
  return (await catalogue.read()).latest;
}

export async function listDataClasses({ catalogue }: Breaches): Promise<readonly string[]> {
  return (await catalogue.read()).dataClasses;
}

/** Gives a function that returns, oldest first, the breaches that have entered the catalogue since its last call. */
export async function watchCatalogue({ catalogue }: Breaches): Promise<() => Promise<Breach[]>> {
  let known = await catalogue.read();
  return async () => {
    const before = known.byName;
    known = await catalogue.read();
    return known.byTitle.filter(({ name }) => !before.has(nameKey(name))).sort((a, b) => a.addedAt - b.addedAt);
  };
}
