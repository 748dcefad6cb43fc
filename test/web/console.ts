import type { Locator, Page } from 'playwright-core';
import { browserForSuite, expectText } from '../support/browser.ts';

/** The console's controls, by the names that a person sees. Inside a dialog, only the dialog's count. */
export function driving(page: Page) {
  const front = page.locator('dialog, body:not(:has(dialog)) main');
  page.on('dialog', (question) => question.accept());
  return {
    page,
    section: (name: string | RegExp) => page.getByRole('region', { name, exact: true }),
    press: (name: string, within: Locator = front) => within.getByRole('button', { name, exact: true }).click(),
    follow: (name: string) => page.getByRole('link', { name, exact: true }).first().click(),
    sees: (text: string | RegExp) => expectText(front, text),
    async fill(values: Record<string, string>, within: Locator = front) {
      for (const [label, value] of Object.entries(values)) await within.getByLabel(label, { exact: true }).fill(value);
    },
  };
}

/** Gives a function that opens a path of the console, for a visitor or for a user from `signedInUser`. */
export function consoleForSuite() {
  const newPage = browserForSuite();
  return async function open({ url }, path: string, user?, options = {}) {
    const page = await newPage({ baseURL: url, ...options });
    if (user) await page.context().addCookies([{ name: 'hexgate_session', value: user.token, url }]);
    await page.goto(path);
    return driving(page);
  };
}

export function linkIn({ text }) {
  return text.match(/http\S+\?token=[\w-]+/)[0];
}
