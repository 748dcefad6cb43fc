import type { Store } from '../../storage/store.ts';
import type { Topic } from '../../storage/topic.ts';
import { onPlanRenewed, onUserDeleted } from '../accounts/events.ts';
import type { Accounts } from '../accounts/service.ts';
import { MINUTE, SECOND } from '../clock.ts';
import type { Environment } from '../environment.ts';
import { defineQuota, type Quota } from '../quota.ts';
import { ownExposure, searchAccount } from './account-search.ts';
import { admitKeyOrSession } from './admission.ts';
import { nameKey } from './breach.ts';
import { type CatalogueSource, storedCatalogue } from './catalogue-source.ts';
import { recheckDnsProofs } from './domain-proof.ts';
import { lockDomainSizes, searchDomain, stolenAliases, stolenEmails, subscribedDomains } from './domain-search.ts';
import { removeDomainsOf } from './domains.ts';
import { type Holdings, storedHoldings } from './holdings.ts';
import { sendNotices } from './notices.ts';
import type { SearchSource } from './search-source.ts';
import { sweepDeadLoads } from './sweep.ts';
import { type BreachTables, migrations } from './tables.ts';
import { BreachUpstream } from './upstream.ts';
import { upstreamNewsJob } from './upstream-news.ts';
import { upstreamSearches } from './upstream-searches.ts';

/** What this installation holds itself. */
export interface LocalBreaches extends Environment {
  readonly accounts: Accounts;
  readonly store: Store<BreachTables>;
  readonly catalogueTopic: Topic;
  readonly catalogue: CatalogueSource;
  readonly holdingsTopic: Topic;
  readonly holdings: () => Promise<Holdings>;
  readonly quotas: Readonly<Record<'accounts' | 'stealerDomains' | 'dnsChecks', Quota>>;
}

export interface Breaches extends LocalBreaches {
  readonly searches: SearchSource;
}

function storedSearches(local: LocalBreaches): SearchSource {
  return {
    exposure: (caller, account) => searchAccount(local, caller, account),
    ownExposure: (caller) => ownExposure(local, caller),
    breachedAliases: (caller, domain) => searchDomain(local, caller, domain),
    countBreached: async (domain, subject) =>
      (await local.holdings()).breachedAliases(domain, ({ name }) => nameKey(name) === subject).count(),
    stolenAliases: (caller, domain) => stolenAliases(local, caller, domain),
    stolenEmails: (caller, domain) => stolenEmails(local, caller, domain),
    subscribedDomains: (caller) => subscribedDomains(local, caller),
    subscription: async (caller) => (await admitKeyOrSession(local, caller)).subscription,
  };
}

export async function openBreaches(environment: Environment, accounts: Accounts): Promise<Breaches> {
  const { settings, storage, counters, jobs } = environment;
  const store = await storage.open<BreachTables>('breaches', migrations);
  const catalogueTopic = store.topic('catalogue');
  const holdingsTopic = store.topic('holdings');
  const upstream = settings.breachesUpstream ? new BreachUpstream(environment, settings.breachesUpstream) : undefined;
  const stored = storedCatalogue(store, catalogueTopic);
  const perMinute = (name: string): Quota =>
    defineQuota(counters, {
      name: `breaches.${name}`,
      windowSeconds: 60,
      refusal: (seconds) => `Rate limit is exceeded. Try again in ${seconds} seconds.`,
    });
  const local: LocalBreaches = {
    ...environment,
    accounts,
    store,
    catalogueTopic,
    catalogue: upstream?.catalogue ?? stored,
    holdingsTopic,
    holdings: storedHoldings(store, stored, holdingsTopic),
    quotas: { accounts: perMinute('accounts'), stealerDomains: perMinute('stealer'), dnsChecks: perMinute('dns') },
  };
  const breaches = { ...local, searches: upstream ? upstreamSearches(local, upstream) : storedSearches(local) };

  onUserDeleted(accounts, (userId) => removeDomainsOf(local, userId));
  onPlanRenewed(accounts, (userId) => lockDomainSizes(local, userId));
  if (upstream && settings.breachesUpstreamKey)
    jobs.add(upstreamNewsJob(local, upstream, settings.breachesUpstreamKey));
  jobs.add({ name: 'breach notices', everyMs: SECOND, run: (signal) => sendNotices(breaches, signal) });
  jobs.add({ name: 'domain rechecks', everyMs: 10 * MINUTE, run: (signal) => recheckDnsProofs(local, signal) });
  jobs.add({ name: 'dead breach imports', everyMs: 10 * MINUTE, run: (signal) => sweepDeadLoads(local, signal) });
  return breaches;
}
