import { expect, test } from 'vitest';
import { browserForSuite, expectText } from '../support/browser.ts';
import { demoForSuite } from '../support/demo.ts';

const demo = demoForSuite();
const newPage = browserForSuite();

test('GraphiQL loads from the gateway alone, and each example tab returns data', async () => {
  const page = await newPage();
  await page.goto(`${demo.url}/graphql`);
  for (const [tab, text] of [
    ['Welcome', '"latestBreach"'],
    ['BestMiners', '"totalUsd"'],
    ['PasswordRange', '"suffix"'],
  ]) {
    await page.locator('.graphiql-tab-button', { hasText: tab }).press('Enter');
    // GraphiQL learns a tab's operation a moment after showing it, and a script clicks sooner than a person.
    const run = async () => {
      await page.locator('.graphiql-execute-button').click();
      await page.waitForTimeout(500);
      return page.locator('.result-window').innerText();
    };
    await expect.poll(run, { timeout: 20_000 }).toMatch(new RegExp(`^[^a-z]*"data".*${text}`, 's'));
  }
});

test('a link opens GraphiQL on the query that it carries, and the reference page lists the REST paths', async () => {
  const page = await newPage();
  await page.goto(`${demo.url}/graphql?${new URLSearchParams({ query: 'query Linked { dataClasses }' })}`);
  await expectText(page.locator('.graphiql-query-editor'), /Linked/);
  await page.goto(`${demo.url}/reference`);
  await expectText(page.locator('body'), /Every spelling of a TON address/);
});
