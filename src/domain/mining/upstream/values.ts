// Values as live servers send them, which is not always as their description says.

import { z } from 'zod';
import { SECOND } from '../../clock.ts';
import { parseAmount } from '../amount.ts';
import { field, numberRule, optional, timeRule } from '../ingest/fields.ts';

export const quantity = field(numberRule(0, Number.MAX_VALUE));
export const whole = field(numberRule(0, Number.MAX_SAFE_INTEGER, { isWhole: true }));
export const flag = optional(z.preprocess(String, z.stringbool()), false);
export const text = optional(z.string(), '');

/** A JSON number has been rounded already, so rounding it to our 18 places loses nothing that the pool meant. */
export const amount = field({
  expected: 'expected an amount',
  read(value) {
    const number = typeof value === 'string' ? Number(value.trim() || Number.NaN) : value;
    return typeof number === 'number' ? (parseAmount(String(value)) ?? parseAmount(number.toFixed(18))) : null;
  },
});

/** Seconds, milliseconds or ISO 8601, which is UTC unless it names a zone. */
export const time = field({
  expected: 'expected a time',
  read: (value) =>
    timeRule.read(value) ??
    timeRule.read(Number(value) / SECOND) ??
    timeRule.read(`${value}Z`) ??
    timeRule.read(`${value}T00:00:00Z`),
});

/** The REST API says 0 or "" for what it does not know. */
export function ifKnown<Value>(shape: z.ZodType<Value>): z.ZodType<Value | null> {
  return z.preprocess((value) => (Number(value) === 0 ? null : value), optional(shape));
}

/** An object in which a field that is missing may go by the other name that `aliases` gives it. */
export function aliased<Value>(aliases: Record<string, string>, shape: z.ZodType<Value>): z.ZodType<Value> {
  const pairs = Object.entries(aliases);
  return z
    .looseObject({})
    .transform((object): unknown => {
      for (const [name, alias] of pairs) object[name] ??= object[alias];
      return object;
    })
    .pipe(shape);
}

export function oldestFirst<Point extends { timestamp: number }>(point: z.ZodType<Point>): z.ZodType<Point[]> {
  return z.array(point).transform((points) => points.sort((a, b) => a.timestamp - b.timestamp));
}
