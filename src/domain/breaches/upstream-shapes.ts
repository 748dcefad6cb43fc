import { z } from 'zod';
import { writtenTime } from '../written-time.ts';
import { byTitle } from './breach.ts';
import type { Paste } from './paste.ts';
import { publishedBreach } from './published-breach.ts';
import type { SubscribedDomain, SubscriptionStatus } from './search-source.ts';

/** What the API says of a plan that has no limit on domains. */
export const UNLIMITED = 2 ** 31 - 1;

const count = z.int().nullable().default(null);
const timeOrNull = writtenTime.nullable().default(null);

export const breachList = z.array(publishedBreach).transform((breaches) => breaches.sort(byTitle));

export const names = z.array(z.string());

/** Read as entries, because `z.record` would drop the alias `__proto__`. */
export const namesByAlias = z
  .custom<object>((value) => typeof value === 'object' && value !== null && !Array.isArray(value), 'expected an object')
  .transform((lists): unknown => Object.entries(lists))
  .pipe(z.array(z.tuple([z.string(), names])));

export const pasteList: z.ZodType<Paste[]> = z.array(
  z
    .object({ Source: z.string(), Id: z.string(), Title: z.string().nullish(), Date: timeOrNull, EmailCount: z.int() })
    .transform((paste) => ({
      source: paste.Source,
      id: paste.Id,
      title: paste.Title ?? null,
      postedAt: paste.Date,
      emailCount: paste.EmailCount,
    })),
);

export const domainList: z.ZodType<SubscribedDomain[]> = z.array(
  z
    .object({
      DomainName: z.string(),
      PwnCount: count,
      PwnCountExcludingSpamLists: count,
      PwnCountExcludingSpamListsAtLastSubscriptionRenewal: count,
      NextSubscriptionRenewal: timeOrNull,
    })
    .transform((domain) => ({
      name: domain.DomainName,
      pwnCount: domain.PwnCount,
      pwnCountExcludingSpamLists: domain.PwnCountExcludingSpamLists,
      pwnCountAtLastRenewal: domain.PwnCountExcludingSpamListsAtLastSubscriptionRenewal,
      nextRenewalAt: domain.NextSubscriptionRenewal,
    })),
);

export const subscriptionStatus: z.ZodType<SubscriptionStatus> = z
  .object({
    SubscriptionName: z.string(),
    Description: z.string(),
    SubscribedUntil: writtenTime,
    Rpm: z.int(),
    DomainSearchMaxBreachedAccounts: count,
    IncludesStealerLogs: z.boolean(),
  })
  .transform(({ DomainSearchMaxBreachedAccounts: size, ...status }) => ({
    plan: {
      name: status.SubscriptionName,
      description: status.Description,
      rpm: status.Rpm,
      maxDomainSize: size === UNLIMITED ? null : size,
      hasStealerLogs: status.IncludesStealerLogs,
    },
    expiresAt: status.SubscribedUntil,
  }));
