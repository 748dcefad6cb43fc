// The values of a repository, as files, other servers and people write them.

import { z } from 'zod';
import { readCount } from '../count.ts';
import { writtenTime } from '../written-time.ts';

const MAX_COUNT = 1_000_000_000;

const countError = `expected a whole number from 0 to ${MAX_COUNT}`;
export const count = z.preprocess(
  (value) => (typeof value === 'string' ? (readCount(value) ?? value) : value),
  z.int(countError).min(0, countError).max(MAX_COUNT, countError),
);

export const time = writtenTime.pipe(z.number().min(0, 'expected a time after 1970'));

export const flag = z.preprocess((value) => String(value).trim(), z.stringbool('expected true or false'));

/** One line of text that both engines can store. Null if it is empty. */
export function tidyLine(maxLength: number): z.ZodType<string | null, string | null> {
  return z
    .string()
    .max(maxLength, `expected at most ${maxLength} characters`)
    .transform(
      (text) =>
        text
          .replace(/\p{Cc}+/gu, ' ')
          .replace(/\p{Cs}/gu, '\uFFFD')
          .trim() || null,
    )
    .nullable();
}
