import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

/** The browser that `CHROMIUM` names, or else the first on the PATH. */
export const CHROMIUM =
  process.env.CHROMIUM ??
  NAMES.flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name))).find(
    existsSync,
  );

/** The files to run in a browser: none where there is none, which only CI treats as a failure. */
export function browserTests() {
  if (CHROMIUM) return ['test/**/*.browser.test.ts'];
  const missing = 'No Chromium is on the PATH or named by CHROMIUM';
  if (process.env.CI === 'true') throw new Error(`${missing}, and CI must run the browser tests.`);
  // Vitest loads its configuration once for each project.
  if (!process.env.BROWSER_TESTS_LEFT_OUT) console.warn(`${missing}, so the browser tests are left out.`);
  process.env.BROWSER_TESTS_LEFT_OUT = 'true';
  return [];
}
