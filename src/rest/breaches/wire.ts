import { z } from 'zod';
import type { Breach } from '../../domain/breaches/breach.ts';
import type { Paste } from '../../domain/breaches/paste.ts';
import type { SubscribedDomain, SubscriptionStatus } from '../../domain/breaches/search-source.ts';
import { UNLIMITED } from '../../domain/breaches/upstream-shapes.ts';

export const wireBreach = z
  .object({
    Name: z.string(),
    Title: z.string(),
    Domain: z.string(),
    BreachDate: z.iso.date(),
    AddedDate: z.iso.datetime(),
    ModifiedDate: z.iso.datetime(),
    PwnCount: z.int(),
    Description: z.string(),
    LogoPath: z.string(),
    Attribution: z.string().nullable(),
    DataClasses: z.array(z.string()).readonly(),
    IsVerified: z.boolean(),
    IsFabricated: z.boolean(),
    IsSensitive: z.boolean(),
    IsRetired: z.boolean(),
    IsSpamList: z.boolean(),
    IsMalware: z.boolean(),
    IsSubscriptionFree: z.boolean(),
    IsStealerLog: z.boolean(),
  })
  .meta({ id: 'Breach' });

export const wireFailure = z.object({ statusCode: z.int(), message: z.string() }).meta({ id: 'BreachFailure' });

export const keyedFailures = {
  401: {
    description: 'The key is missing, improperly formed or invalid.',
    content: { 'text/plain': { schema: z.string() } },
  },
  default: wireFailure,
};

/** A query value of `true` or `false`, in any letter case. An empty one counts as absent. */
export function flagNamed(name: string): z.ZodType<boolean | undefined> {
  const flag = z.stringbool({ truthy: ['true'], falsy: ['false'], error: `${name} must be true or false.` });
  return z.preprocess((value) => value || undefined, flag.optional());
}

/** To the second, with a `Z`. */
function toWireTime(milliseconds: number): string {
  return `${new Date(milliseconds).toISOString().slice(0, 19)}Z`;
}

export function toWireBreach(breach: Breach): z.infer<typeof wireBreach> {
  return {
    Name: breach.name,
    Title: breach.title,
    Domain: breach.domain,
    BreachDate: breach.breachDate,
    AddedDate: toWireTime(breach.addedAt),
    ModifiedDate: toWireTime(breach.modifiedAt),
    PwnCount: breach.pwnCount,
    Description: breach.description,
    LogoPath: breach.logoPath,
    Attribution: breach.attribution,
    DataClasses: breach.dataClasses,
    IsVerified: breach.isVerified,
    IsFabricated: breach.isFabricated,
    IsSensitive: breach.isSensitive,
    IsRetired: breach.isRetired,
    IsSpamList: breach.isSpamList,
    IsMalware: breach.isMalware,
    IsSubscriptionFree: breach.isSubscriptionFree,
    IsStealerLog: breach.isStealerLog,
  };
}

export const wirePaste = z
  .object({
    Source: z.string(),
    Id: z.string(),
    Title: z.string().optional(),
    Date: z.iso.datetime().nullable(),
    EmailCount: z.int(),
  })
  .meta({ id: 'Paste' });

export function toWirePaste({ source, id, title, postedAt, emailCount }: Paste): z.infer<typeof wirePaste> {
  const date = postedAt === null ? null : toWireTime(postedAt);
  return { Source: source, Id: id, Title: title ?? undefined, Date: date, EmailCount: emailCount };
}

/** UTC, but with no zone, as the original service writes the times of a subscription. */
function toZonelessTime(milliseconds: number): string {
  return toWireTime(milliseconds).slice(0, -1);
}

export const wireDomain = z
  .object({
    DomainName: z.string(),
    PwnCount: z.int().nullable(),
    PwnCountExcludingSpamLists: z.int().nullable(),
    PwnCountExcludingSpamListsAtLastSubscriptionRenewal: z.int().nullable(),
    NextSubscriptionRenewal: z.string().nullable(),
  })
  .meta({ id: 'SubscribedDomain' });

export function toWireDomain(domain: SubscribedDomain): z.infer<typeof wireDomain> {
  return {
    DomainName: domain.name,
    PwnCount: domain.pwnCount,
    PwnCountExcludingSpamLists: domain.pwnCountExcludingSpamLists,
    PwnCountExcludingSpamListsAtLastSubscriptionRenewal: domain.pwnCountAtLastRenewal,
    NextSubscriptionRenewal: domain.nextRenewalAt === null ? null : toZonelessTime(domain.nextRenewalAt),
  };
}

export const wireSubscription = z
  .object({
    SubscriptionName: z.string(),
    Description: z.string(),
    SubscribedUntil: z.string(),
    Rpm: z.int(),
    DomainSearchMaxBreachedAccounts: z.int(),
    IncludesStealerLogs: z.boolean(),
  })
  .meta({ id: 'SubscriptionStatus' });

export function toWireSubscription({ plan, expiresAt }: SubscriptionStatus): z.infer<typeof wireSubscription> {
  return {
    SubscriptionName: plan.name,
    Description: plan.description,
    SubscribedUntil: toZonelessTime(expiresAt),
    Rpm: plan.rpm,
    DomainSearchMaxBreachedAccounts: plan.maxDomainSize ?? UNLIMITED,
    IncludesStealerLogs: plan.hasStealerLogs,
  };
}
