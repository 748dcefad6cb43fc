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
