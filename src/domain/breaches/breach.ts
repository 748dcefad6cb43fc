import { parseWebsite } from './account.ts';

export interface Breach {
  /** Stable, and unique in any letter case. */
  readonly name: string;
  readonly title: string;
  /** Empty where the breach has no single website. */
  readonly domain: string;
  /** `YYYY-MM-DD`. */
  readonly breachDate: string;
  readonly addedAt: number;
  readonly modifiedAt: number;
  readonly pwnCount: number;
  /** HTML, as the catalogue's author wrote it. */
  readonly description: string;
  readonly logoPath: string;
  readonly attribution: string | null;
  readonly dataClasses: readonly string[];
  readonly isVerified: boolean;
  readonly isFabricated: boolean;
  readonly isSensitive: boolean;
  readonly isRetired: boolean;
  readonly isSpamList: boolean;
  readonly isMalware: boolean;
  readonly isSubscriptionFree: boolean;
  readonly isStealerLog: boolean;
}

export function nameKey(name: string): string {
  return name.toLowerCase();
}

export const alphabetically = new Intl.Collator('en').compare;

/** The order of every list of breaches. The public catalogue sorts as if hyphens and apostrophes were not there. */
export function byTitle(a: Breach, b: Breach): number {
  const letters = ({ title }: Breach): string => title.replace(/['’-]/g, '');
  return alphabetically(letters(a), letters(b)) || alphabetically(a.name, b.name);
}

/** What all spellings of a breach's `domain` have in common. Empty for none. */
export function websiteKey(domain: string | null | undefined): string {
  return domain ? (parseWebsite(domain) ?? domain.trim().toLowerCase()) : '';
}
