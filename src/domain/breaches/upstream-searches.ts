import { findUser } from '../accounts/users.ts';
import { type Caller, requireUser } from '../caller.ts';
import { DomainError, refuse } from '../errors.ts';
import { path } from '../upstream/path.ts';
import { requireAccount, requireDomain } from './account.ts';
import { filtered } from './account-search.ts';
import { refuseKey } from './admission.ts';
import { type Breach, nameKey } from './breach.ts';
import type { Listing } from './listing.ts';
import type { Exposure, SearchSource } from './search-source.ts';
import type { LocalBreaches } from './service.ts';
import type { BreachUpstream } from './upstream.ts';
import * as shapes from './upstream-shapes.ts';

/** All users draw on the operator's one key, so none may use it up. */
const OWN_SEARCHES_PER_MINUTE = 5;

function listingOf<Item>(items: readonly Item[], positionOf: (item: Item) => string): Listing<Item> {
  const sorted = items.toSorted((a, b) => (positionOf(a) < positionOf(b) ? -1 : 1));
  return {
    async *read(position) {
      const rest = position === undefined ? sorted : sorted.filter((item) => positionOf(item) > position);
      for (let start = 0; start < rest.length; start += 1000) yield rest.slice(start, start + 1000);
    },
    positionOf,
    count: async () => sorted.length,
  };
}

function keyOf({ key, session }: Caller): string {
  if (key) return key.secret;
  if (session)
    refuse('UNSUPPORTED', 'Searches here go to an upstream server, which needs your key and knows no session.');
  return refuseKey('missing');
}

/** A refusal of the operator's key is no fault of the user's, whom a 401 would tell to sign in again. */
function blameOperator(error: unknown): never {
  const code = error instanceof DomainError && error.code;
  if (code === 'UNAUTHENTICATED') refuse('UPSTREAM_FAILED', "The breach upstream does not accept the operator's key.");
  if (code === 'FORBIDDEN') refuse('UNSUPPORTED', "The breach upstream does not allow the operator's key this search.");
  throw error;
}

/** Each search carries the caller's own key, and the upstream decides. */
export function upstreamSearches(local: LocalBreaches, upstream: BreachUpstream): SearchSource {
  const operatorKey = (): string =>
    local.settings.breachesUpstreamKey ??
    refuse('UNSUPPORTED', 'This needs a key for the breach upstream, which the operator has not set.');

  const exposureOf = (key: string, account: string): Exposure => ({
    async breaches(filter) {
      const search = path`/api/v3/breachedaccount/${account}?truncateResponse=false`;
      return filtered(await upstream.search(key, search, shapes.breachList), filter);
    },
    pastes: () => upstream.search(key, path`/api/v3/pasteaccount/${account}`, shapes.pasteList),
    stealerWebsites: () => upstream.search(key, path`/api/v3/stealerlogsbyemail/${account}`, shapes.names),
  });

  const searchDomain = (key: string, domain: string): Promise<[string, string[]][]> =>
    upstream.search(key, path`/api/v3/breacheddomain/${requireDomain(domain)}`, shapes.namesByAlias);

  return {
    async exposure(caller, account) {
      const key = keyOf(caller);
      requireAccount(account);
      return exposureOf(key, account.trim());
    },

    async ownExposure(caller) {
      const user = await findUser(local.accounts, requireUser(caller).id);
      if (!user?.isEmailVerified) return null;
      const exposure = exposureOf(operatorKey(), user.email);
      await local.quotas.accounts.spendOnce(caller, `user ${user.id}`, OWN_SEARCHES_PER_MINUTE);
      return {
        breaches: (filter) => exposure.breaches(filter).catch(blameOperator),
        pastes: () => exposure.pastes().catch(blameOperator),
        stealerWebsites: () => exposure.stealerWebsites().catch(blameOperator),
      };
    },

    async breachedAliases(caller, domain) {
      const found = await searchDomain(keyOf(caller), domain);
      const byName = await upstream.breachesNamed(found.flatMap(([, names]) => names));
      const aliases = found.map(([alias, names]) => ({
        alias,
        breaches: names.map((name) => byName.get(name) as Breach),
      }));
      return { isCut: null, aliases: listingOf(aliases, ({ alias }) => alias) };
    },

    async countBreached(domain, subject) {
      const found = await searchDomain(operatorKey(), domain);
      return found.filter(([, names]) => names.some((name) => nameKey(name) === subject)).length;
    },

    async stolenAliases(caller, domain) {
      const key = keyOf(caller);
      const search = path`/api/v3/stealerlogsbyemaildomain/${requireDomain(domain)}`;
      const found = await upstream.search(key, search, shapes.namesByAlias);
      return listingOf(
        found.map(([alias, websites]) => ({ alias, websites })),
        ({ alias }) => alias,
      );
    },

    async stolenEmails(caller, domain) {
      const key = keyOf(caller);
      const search = path`/api/v3/stealerlogsbywebsitedomain/${requireDomain(domain)}`;
      return listingOf(await upstream.search(key, search, shapes.names), (email) => email);
    },

    subscribedDomains: async (caller) => upstream.ask(keyOf(caller), '/api/v3/subscribeddomains', shapes.domainList),
    subscription: async (caller) =>
      upstream.ask(keyOf(caller), '/api/v3/subscription/status', shapes.subscriptionStatus),
  };
}
