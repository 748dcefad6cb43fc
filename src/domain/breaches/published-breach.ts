import { z } from 'zod';
import { alphabetically, type Breach } from './breach.ts';

const HAS_ZONE = /(Z|[+-]\d\d:\d\d)$/;

export const isoTime = z
  .union([z.iso.datetime({ offset: true, local: true }), z.iso.datetime({ offset: true, precision: -1 })], {
    error: 'expected an ISO 8601 time, such as 2024-03-01T09:30:00Z',
  })
  .transform((text) => Date.parse(HAS_ZONE.test(text) ? text : `${text}Z`));
const text = z
  .string()
  .nullish()
  .transform((value) => value ?? '');
/** Catalogues written before a flag existed leave it out. */
const flag = z.boolean().default(false);

/** Reads a breach in the form that catalogues are published in. Attributes that we do not know are ignored. */
export const publishedBreach: z.ZodType<Breach> = z
  .object({
    Name: z
      .string()
      .regex(/^[\p{L}\p{N}_.-]{1,200}$/u, 'expected up to 200 letters, digits, dots, hyphens or underscores'),
    Title: z.string().trim().min(1),
    Domain: text,
    BreachDate: z.iso.date('expected a date as YYYY-MM-DD'),
    AddedDate: isoTime,
    ModifiedDate: isoTime.optional(),
    PwnCount: z.int().nonnegative(),
    Description: text,
    LogoPath: text,
    Attribution: z.string().nullable().default(null),
    DataClasses: z.array(z.string()),
    IsVerified: flag,
    IsFabricated: flag,
    IsSensitive: flag,
    IsRetired: flag,
    IsSpamList: flag,
    IsMalware: flag,
    IsSubscriptionFree: flag,
    IsStealerLog: flag,
  })
  .transform((breach) => ({
    name: breach.Name,
    title: breach.Title,
    domain: breach.Domain,
    breachDate: breach.BreachDate,
    addedAt: breach.AddedDate,
    modifiedAt: Math.max(breach.AddedDate, breach.ModifiedDate ?? 0),
    pwnCount: breach.PwnCount,
    description: breach.Description,
    logoPath: breach.LogoPath,
    attribution: breach.Attribution,
    dataClasses: [...new Set(breach.DataClasses)].sort(alphabetically),
    isVerified: breach.IsVerified,
    isFabricated: breach.IsFabricated,
    isSensitive: breach.IsSensitive,
    isRetired: breach.IsRetired,
    isSpamList: breach.IsSpamList,
    isMalware: breach.IsMalware,
    isSubscriptionFree: breach.IsSubscriptionFree,
    isStealerLog: breach.IsStealerLog,
  }));
