import { type Breach, nameKey } from './breach.ts';
import type { Breaches } from './service.ts';

// The catalogue is public and unmetered, so these functions have no use for a caller.

export interface BreachFilter {
  readonly domain?: string | null | undefined;
  readonly isSpamList?: boolean | null | undefined;
}

export async function listBreaches({ catalogue }: Breaches, filter: BreachFilter): Promise<readonly Breach[]> {
  const { byTitle } = await catalogue.read();
  const domain = filter.domain?.trim().toLowerCase();
  const ofDomain = domain ? byTitle.filter((breach) => breach.domain.toLowerCase() === domain) : byTitle;
  return typeof filter.isSpamList === 'boolean'
    ? ofDomain.filter((breach) => breach.isSpamList === filter.isSpamList)
    : ofDomain;
}

export async function findBreach({ catalogue }: Breaches, name: string): Promise<Breach | null> {
  return (await catalogue.read()).byName.get(nameKey(name.trim())) ?? null;
}

export async function latestBreach({ catalogue }: Breaches): Promise<Breach | null> {
  return (await catalogue.read()).latest;
}

export async function listDataClasses({ catalogue }: Breaches): Promise<readonly string[]> {
  return (await catalogue.read()).dataClasses;
}
