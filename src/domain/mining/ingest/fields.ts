import { isIP } from 'node:net';
import { z } from 'zod';
import { SECOND } from '../../clock.ts';
import { AMOUNT_RULE, parseAmount } from '../amount.ts';
import { ADDRESS, RESERVED_SLUGS, SLUG } from '../names.ts';
import { SCHEMES } from '../pool.ts';

// The values that events are made of. Those of a share are plain rules as well, because zod would halve an import's rate.

/** Reads a value, or returns null. */
export interface Rule<Value> {
  readonly expected: string;
  read(value: unknown): Value | null;
}

const NUMERAL = /^\d+(\.\d+)?(e[+-]?\d+)?$/i;
const ISO_TIME = z.regexes.datetime({ offset: true });
/** As in `+0100`, or PostgreSQL's `+01`. */
const SHORT_ZONE = / ?([+-]\d\d)(\d\d)?$/;
const FIRST_TIME = Date.UTC(2008, 0);
const LAST_TIME = Date.UTC(2100, 0);

function numberIn(value: unknown): number {
  if (typeof value === 'number') return value;
  return typeof value === 'string' && NUMERAL.test(value) ? Number(value) : Number.NaN;
}

export function numberRule(min: number, max: number, { isWhole = false } = {}): Rule<number> {
  return {
    expected: `expected a ${isWhole ? 'whole ' : ''}number from ${min} to ${max}`,
    read(value) {
      const number = numberIn(value);
      return number >= min && number <= max && (!isWhole || Number.isInteger(number)) ? number : null;
    },
  };
}

function millisecondsIn(value: unknown): number {
  if (typeof value !== 'string' || NUMERAL.test(value)) return Math.round(numberIn(value) * SECOND);
  if (ISO_TIME.test(value)) return Date.parse(value);
  const respelled = value
    .toUpperCase()
    .replace(' ', 'T')
    .replace(SHORT_ZONE, (_, hours, minutes = '00') => `${hours}:${minutes}`);
  return ISO_TIME.test(respelled) ? Date.parse(respelled) : Number.NaN;
}

export const timeRule: Rule<number> = {
  expected: 'expected Unix seconds, or an ISO 8601 time with its zone such as 2024-03-01T09:30:00Z, from 2008 to 2099',
  read(value) {
    const time = millisecondsIn(value);
    return time >= FIRST_TIME && time < LAST_TIME ? time : null;
  },
};

/** One of `words`, in any letter case. */
export function wordRule<Word extends string>(words: readonly Word[], aliases: Record<string, Word> = {}): Rule<Word> {
  const known = new Map([...words.map((word) => [word.toLowerCase(), word] as const), ...Object.entries(aliases)]);
  return {
    expected: `expected one of ${words.join(', ')}`,
    read: (value) => (typeof value === 'string' ? (known.get(value) ?? known.get(value.toLowerCase()) ?? null) : null),
  };
}

export const schemeRule = wordRule(SCHEMES, { 'pps+': 'pps' });

export function field<Value>({ expected, read }: Rule<Value>): z.ZodType<Value> {
  return z.unknown().transform((value, context) => {
    const result = read(value);
    if (result === null) context.addIssue({ code: 'custom', message: expected });
    return result as Value;
  });
}

/** Absent and null mean the same. */
export function optional<Value, Fallback = null>(
  shape: z.ZodType<Value>,
  fallback: Fallback = null as Fallback,
): z.ZodType<Value | Fallback> {
  return shape.nullish().transform((value) => value ?? fallback);
}

export const time = field(timeRule);
export const scheme = field(schemeRule);
export const signedAmount = field({ expected: AMOUNT_RULE, read: parseAmount });
export const amount = signedAmount.refine((value) => !value?.startsWith('-'), 'expected an amount of 0 or more');
export const fraction = field({ ...numberRule(0, 1), expected: 'expected a fraction from 0 to 1, where 0.01 is 1%' });

const TEXT_RULE = 'expected text of up to 200 characters, without control characters';
export const text = z
  .string(TEXT_RULE)
  .trim()
  .regex(/^[^\p{Cc}\p{Cs}]{0,200}$/u, TEXT_RULE);
export const name = text.min(1, 'expected some text');
/** Ledgers number their rows, and rigs are often named by a number. */
export const label = z.preprocess((value) => (Number.isSafeInteger(value) ? String(value) : value), text);

const SLUG_RULE = 'expected a slug of up to 40 letters, digits, dots, dashes and underscores';
export const coin = z
  .string(SLUG_RULE)
  .trim()
  .toLowerCase()
  .regex(SLUG, SLUG_RULE)
  .refine((slug) => !RESERVED_SLUGS.has(slug), "this word begins other paths, so it cannot be a coin's slug");

const ADDRESS_RULE = 'expected an address of up to 200 characters, without spaces';
export const address = z.string(ADDRESS_RULE).trim().regex(ADDRESS, ADDRESS_RULE);

export const ip = text
  .transform((value) => value.replace(/^::ffff:(?=.*\.)/i, ''))
  .refine((value) => value === '' || isIP(value) !== 0, 'expected an IP address without a port');
