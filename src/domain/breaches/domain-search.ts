import type { Caller } from '../caller.ts';
import { parseWebsite, requireDomain } from './account.ts';
import { admitKeyOrSession, loadedHoldings, requireStealerLogs } from './admission.ts';
import { domainsOf, isProven, type OwnedDomain, provenDomain } from './domains.ts';
import type { DomainSize, Holdings } from './holdings.ts';
import type { Listing } from './listing.ts';
import type { DomainSearch, StolenAlias, SubscribedDomain } from './search-source.ts';
import type { LocalBreaches } from './service.ts';

const STEALER_SEARCHES_PER_MINUTE = 5;

async function recordSize({ store }: LocalBreaches, domain: OwnedDomain, size: DomainSize): Promise<void> {
  if (domain.pwnCount === size.all && domain.pwnCountExcludingSpamLists === size.withoutSpam) return;
  await store.write(({ db }) =>
    db
      .updateTable('breach_domains')
      .set({ breached: size.all, breached_without_spam: size.withoutSpam })
      .where('id', '=', domain.id)
      .execute(),
  );
}

/** Whoever controls a domain may know all about it, so sensitive breaches are shown. */
export async function searchDomain(breaches: LocalBreaches, caller: Caller, text: string): Promise<DomainSearch> {
  const { userId, subscription } = await admitKeyOrSession(breaches, caller);
  const domain = await provenDomain(breaches, userId, requireDomain(text));
  const holdings = await loadedHoldings(breaches);
  const size = await holdings.sizeOf(domain.name);
  await recordSize(breaches, domain, size);
  // A domain that fitted the plan at its renewal stays searchable until the next, however it grows.
  const counted = Math.min(size.withoutSpam, domain.pwnCountAtLastRenewal ?? Number.POSITIVE_INFINITY);
  const isCut = counted > (subscription.plan.maxDomainSize ?? Number.POSITIVE_INFINITY);
  const aliases = holdings.breachedAliases(domain.name, (breach) => !isCut || breach.isSubscriptionFree);
  return { isCut, aliases: { ...aliases, count: async () => (isCut ? size.subscriptionFree : size.all) } };
}

export async function lockDomainSizes(breaches: LocalBreaches, userId: number): Promise<void> {
  const holdings = await breaches.holdings();
  // A count of nothing would lock in every domain as small.
  if (holdings.isEmpty) return;
  for (const domain of await domainsOf(breaches, userId)) {
    const size = isProven(breaches, domain) ? (await holdings.sizeOf(domain.name)).withoutSpam : null;
    await breaches.store.write(({ db }) =>
      db.updateTable('breach_domains').set({ breached_at_renewal: size }).where('id', '=', domain.id).execute(),
    );
  }
}

async function admitToStealerLogs(
  breaches: LocalBreaches,
  caller: Caller,
  text: string,
): Promise<{ holdings: Holdings; name: string }> {
  const subscriber = await admitKeyOrSession(breaches, caller);
  requireStealerLogs(subscriber);
  const { name } = await provenDomain(breaches, subscriber.userId, requireDomain(text));
  await breaches.quotas.stealerDomains.spend(subscriber.holder, STEALER_SEARCHES_PER_MINUTE);
  return { holdings: await loadedHoldings(breaches), name };
}

export async function stolenAliases(
  breaches: LocalBreaches,
  caller: Caller,
  text: string,
): Promise<Listing<StolenAlias>> {
  const { holdings, name } = await admitToStealerLogs(breaches, caller, text);
  return holdings.stolenAliases(name);
}

/** Logins to `www.` are stored under the domain itself, so that is what the caller must have proved. */
export async function stolenEmails(breaches: LocalBreaches, caller: Caller, text: string): Promise<Listing<string>> {
  const { holdings, name } = await admitToStealerLogs(breaches, caller, parseWebsite(text) ?? text);
  return holdings.stolenEmails(name);
}

export async function subscribedDomains(breaches: LocalBreaches, caller: Caller): Promise<SubscribedDomain[]> {
  const { userId, subscription } = await admitKeyOrSession(breaches, caller);
  return (await domainsOf(breaches, userId))
    .filter((domain) => isProven(breaches, domain))
    .map((domain) => ({ ...domain, nextRenewalAt: subscription.expiresAt }));
}
