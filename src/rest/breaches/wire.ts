import { z } from 'zod';
import type { Breach } from '../../domain/breaches/breach.ts';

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

/** A query value of `true` or `false`, in any letter case. An empty one counts as absent. */
export function flagNamed(name: string): z.ZodType<boolean | undefined> {
  const flag = z.stringbool({ truthy: ['true'], falsy: ['false'], error: `${name} must be true or false.` });
  return z.preprocess((value) => value || undefined, flag.optional());
}

/** To the second, with a `Z`. */
export function toWireTime(milliseconds: number): string {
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
