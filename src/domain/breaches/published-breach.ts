import { z } from 'zod';
import { writtenTime } from '../written-time.ts';
import { alphabetically, type Breach } from './breach.ts';

const text = z
  .string()
  .nullish()
  .transform((value) => value ?? '');
/** Catalogues written before a flag existed leave it out. */
const flag = z.boolean().default(false);

const attributes = z.object({
  Name: z
    .string()
    .regex(/^[\p{L}\p{N}_.-]{1,200}$/u, 'expected up to 200 letters, digits, dots, hyphens or underscores'),
  Title: z.string().trim().min(1),
  Domain: text,
  BreachDate: z.iso.date('expected a date as YYYY-MM-DD'),
  AddedDate: writtenTime,
  ModifiedDate: writtenTime.optional(),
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
});

const bare = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');
const ATTRIBUTES = new Map(Object.keys(attributes.shape).map((name) => [bare(name), name]));

/** Were `isSensitive` ignored as unknown, that breach's accounts would be open to every key. */
function withUsualNames(entry: unknown): unknown {
  if (typeof entry !== 'object' || entry === null || Array.isArray(entry)) return entry;
  const renamed = Object.entries(entry).map(([name, value]) => [ATTRIBUTES.get(bare(name)) ?? name, value]);
  return Object.fromEntries(renamed);
}

/** Reads a breach in the form that catalogues are published in. Attributes that we do not know are ignored. */
export const publishedBreach: z.ZodType<Breach> = z.preprocess(withUsualNames, attributes).transform((breach) => ({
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
