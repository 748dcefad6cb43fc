import { z } from 'zod';

const EMAIL_ERROR = 'Enter an email address, such as name@example.com.';

/** What a browser's email field accepts, in lower case. */
export const emailAddress = z
  .string()
  .trim()
  .toLowerCase()
  .max(254, EMAIL_ERROR)
  .pipe(z.email({ pattern: z.regexes.html5Email, error: EMAIL_ERROR }));

export const withEmail = z.object({ email: emailAddress });

/** Text on one line. `noun` begins the sentence that refuses it. */
export function line(noun: string, maxLength: number): z.ZodString {
  return z
    .string(`${noun} must be text.`)
    .trim()
    .max(maxLength, `${noun} may have ${maxLength} characters at most.`)
    .regex(/^[^\p{Cc}\p{Cs}]*$/u, `${noun} must be one line, without control characters.`);
}

export function withoutUndefined<Values extends object>(values: Values): Partial<Values> {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as Partial<Values>;
}
