import { LRUCache } from 'lru-cache';
import type { Slot, Store } from '../../storage/store.ts';
import { anyOf, type Versioned } from '../../storage/topic.ts';
import { remember } from '../remember.ts';
import { type Breach, nameKey } from './breach.ts';
import type { CatalogueSource } from './catalogue-source.ts';
import { type Group, type KeyRanges, keyRanges } from './key-ranges.ts';
import { countAll, type Listing } from './listing.ts';
import { newestFirst, type Paste, pasteNamed } from './paste.ts';
import type { BreachedAlias, StolenAlias } from './search-source.ts';
import type { BreachTables, KeyRow } from './tables.ts';

const DOMAIN_SIZES_KEPT = 10_000;

/** A domain's breached addresses, counted three ways. */
export interface DomainSize {
  readonly all: number;
  readonly withoutSpam: number;
  readonly subscriptionFree: number;
}

/**
 * What imports have published, as of one moment, for whoever has been admitted to it. Unfinished loads and retired
 * breaches are in no answer.
 */
export interface Holdings {
  readonly isEmpty: boolean;
  breachesOf(accountKey: string): Promise<Breach[]>;
  pastesOf(accountKey: string): Promise<Paste[]>;
  websitesOf(accountKey: string): Promise<string[]>;
  sizeOf(domain: string): Promise<DomainSize>;
  breachedAliases(domain: string, isShown?: (breach: Breach) => boolean): Listing<BreachedAlias>;
  stolenAliases(domain: string): Listing<StolenAlias>;
  stolenEmails(website: string): Listing<string>;
}

function listingOf<Item>(
  ranges: KeyRanges,
  prefix: string,
  toItem: (group: Group) => Item | undefined,
  positionOf: (item: Item) => string,
): Listing<Item> {
  async function* read(position?: string): AsyncGenerator<Item[]> {
    for await (const groups of ranges.groups(prefix, position)) {
      yield groups.map(toItem).filter((item) => item !== undefined);
    }
  }
  return { read, positionOf, count: () => countAll(read()) };
}

async function measure(aliases: Listing<BreachedAlias>): Promise<DomainSize> {
  const size = { all: 0, withoutSpam: 0, subscriptionFree: 0 };
  for await (const batch of aliases.read()) {
    for (const { breaches } of batch) {
      size.all++;
      if (breaches.some((breach) => !breach.isSpamList)) size.withoutSpam++;
      if (breaches.some((breach) => breach.isSubscriptionFree)) size.subscriptionFree++;
    }
  }
  return size;
}

export function storedHoldings(
  store: Store<BreachTables>,
  catalogue: CatalogueSource,
  changes: Versioned,
): () => Promise<Holdings> {
  const accounts = keyRanges(store, 'breach_accounts');
  const logins = keyRanges(store, 'breach_logins');
  const websiteLogins = keyRanges(store, 'breach_website_logins');
  const published = store.db.selectFrom('breach_loads').where('state', '=', 'published');
  const pasteRows = store.prepare((key: Slot<string>) =>
    published
      .innerJoin('breach_paste_accounts', 'load_id', 'id')
      .innerJoin('breach_pastes', 'breach_pastes.subject', 'breach_loads.subject')
      .selectAll('breach_pastes')
      .distinct()
      .where('key', '=', key),
  );

  async function pastesOf(key: string): Promise<Paste[]> {
    const pastes = (await pasteRows(key)).map(({ subject, title, posted_at, email_count }) => ({
      ...pasteNamed(subject),
      title,
      postedAt: posted_at,
      emailCount: email_count,
    }));
    return pastes.sort(newestFirst);
  }

  return remember(anyOf([changes, catalogue.changes]), async () => {
    const isEmpty = !(await published.select('id').limit(1).executeTakeFirst());
    const loads = await published.select(['id', 'subject']).where('kind', 'in', ['accounts', 'stealer-logs']).execute();
    const { byTitle } = await catalogue.read();
    const shown = byTitle.filter((breach) => !breach.isRetired);
    const rankOfName = new Map(shown.map(({ name }, rank) => [nameKey(name), rank]));
    const rankOfLoad = new Map(loads.map(({ id, subject }) => [id, rankOfName.get(subject)]));
    const isShownRow = (row: KeyRow): boolean => rankOfLoad.get(row.load_id) !== undefined;
    const sizes = new LRUCache<string, DomainSize>({
      max: DOMAIN_SIZES_KEPT,
      ignoreFetchAbort: true,
      fetchMethod: (domain) => measure(breachedAliases(domain)),
    });

    function breachesIn(rows: readonly Pick<KeyRow, 'load_id'>[]): Breach[] {
      const ranks = rows.map((row) => rankOfLoad.get(row.load_id)).filter((rank) => rank !== undefined);
      return (ranks.length > 1 ? [...new Set(ranks)].sort((a, b) => a - b) : ranks).map(
        (rank) => shown[rank] as Breach,
      );
    }

    function breachedAliases(domain: string, isShown = (_: Breach): boolean => true): Listing<BreachedAlias> {
      const toItem = ({ word, rows }: Group): BreachedAlias | undefined => {
        const breaches = breachesIn(rows).filter(isShown);
        return breaches.length > 0 ? { alias: word, breaches } : undefined;
      };
      return listingOf(accounts, domain, toItem, ({ alias }) => alias);
    }

    function stolenAlias({ word, rows }: Group): StolenAlias | undefined {
      const websites = new Set(rows.filter(isShownRow).map(({ key }) => key.slice(key.lastIndexOf(' ') + 1)));
      return websites.size > 0 ? { alias: word, websites: [...websites] } : undefined;
    }

    const shownWord = ({ word, rows }: Group): string | undefined => (rows.some(isShownRow) ? word : undefined);

    return {
      isEmpty,
      breachesOf: async (key) => breachesIn(await accounts.loadsOf(key)),
      pastesOf,
      async websitesOf(key) {
        const websites: string[] = [];
        for await (const batch of listingOf(logins, key, shownWord, String).read()) websites.push(...batch);
        return websites;
      },
      sizeOf: (domain) => sizes.forceFetch(domain),
      breachedAliases,
      stolenAliases: (domain) => listingOf(logins, domain, stolenAlias, ({ alias }) => alias),
      stolenEmails: (website) => listingOf(websiteLogins, website, shownWord, String),
    };
  });
}
