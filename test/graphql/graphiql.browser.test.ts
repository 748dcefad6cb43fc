import { test } from 'vitest';
import { browserForSuite, expectGraphiqlResult, expectText } from '../support/browser.ts';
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
    await expectGraphiqlResult(page, new RegExp(`^[^a-z]*"data".*${text}`, 's'));
  }
});

test('a link opens GraphiQL on the query that it carries, and the reference page lists the REST paths', async () => {
  const page = await newPage();
  await page.goto(`${demo.url}/graphql?${new URLSearchParams({ query: 'query Linked { dataClasses }' })}`);
  await expectText(page.locator('.graphiql-query-editor'), /Linked/);
  await page.goto(`${demo.url}/reference`);
  await expectText(page.locator('body'), /Every spelling of a TON address/);
});
