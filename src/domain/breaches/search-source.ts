import type { Subscription } from '../accounts/plans.ts';
import type { Caller } from '../caller.ts';
import type { Breach } from './breach.ts';
import type { Listing } from './listing.ts';
import type { Paste } from './paste.ts';

export interface ExposureFilter {
  /** Only breaches of the website on this domain. */
  readonly domain?: string | null | undefined;
  /** True unless it is given. */
  readonly includeUnverified?: boolean | null | undefined;
}

/** Where one account was exposed. Each part is read only when it is asked for. */
export interface Exposure {
  /** By title. */
  breaches(filter: ExposureFilter): Promise<readonly Breach[]>;
  /** Newest first. */
  pastes(): Promise<readonly Paste[]>;
  /** The websites for which stealer logs hold a login of this address, alphabetically. */
  stealerWebsites(): Promise<readonly string[]>;
}

export interface BreachedAlias {
  readonly alias: string;
  readonly breaches: readonly Breach[];
}

export interface StolenAlias {
  readonly alias: string;
  readonly websites: readonly string[];
}

export interface DomainSearch {
  /** The domain is too large for the plan, so only subscription-free breaches are shown. Null if unknown. */
  readonly isCut: boolean | null;
  readonly aliases: Listing<BreachedAlias>;
}

export interface SubscribedDomain {
  readonly name: string;
  readonly pwnCount: number | null;
  readonly pwnCountExcludingSpamLists: number | null;
  readonly pwnCountAtLastRenewal: number | null;
  readonly nextRenewalAt: number | null;
}

export interface SubscriptionStatus {
  readonly plan: Pick<Subscription['plan'], 'name' | 'description' | 'rpm' | 'maxDomainSize' | 'hasStealerLogs'>;
  readonly expiresAt: number;
}

/** The searches that need a key. The source itself decides whom it admits and what that costs them. */
export interface SearchSource {
  exposure(caller: Caller, account: string): Promise<Exposure>;
  /** The exposure of the signed-in user's own address, sensitive breaches included. Null until it is verified. */
  ownExposure(caller: Caller): Promise<Exposure | null>;
  breachedAliases(caller: Caller, domain: string): Promise<DomainSearch>;
  /** For notices: how many of a domain's addresses are in the breach with the name key `subject`. */
  countBreached(domain: string, subject: string): Promise<number>;
  stolenAliases(caller: Caller, emailDomain: string): Promise<Listing<StolenAlias>>;
  stolenEmails(caller: Caller, websiteDomain: string): Promise<Listing<string>>;
  subscribedDomains(caller: Caller): Promise<readonly SubscribedDomain[]>;
  subscription(caller: Caller): Promise<SubscriptionStatus>;
}
