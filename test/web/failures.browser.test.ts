import { getOperationAST, parse } from 'graphql';
import { expect, test } from 'vitest';
import { gatewayForSuite } from '../support/gateway.ts';
import { signedInUser } from '../support/users.ts';
import { consoleForSuite } from './console.ts';

const open = consoleForSuite();
const gateway = gatewayForSuite();
const AWAY = 'The store is away.';

/** Answers the named queries as the server does when the store fails under their root fields. */
function failQueries(page, names: RegExp) {
  return page.route('/graphql', (route) => {
    const { query, operationName } = route.request().postDataJSON();
    if (!query.startsWith('query') || !names.test(operationName)) return route.fallback();
    const roots = getOperationAST(parse(query)).selectionSet.selections.map(({ name }) => name.value);
    return route.fulfill({
      json: {
        data: Object.fromEntries(roots.map((root) => [root, null])),
        errors: roots.map((root) => ({ message: AWAY, path: [root], extensions: { code: 'UNAVAILABLE' } })),
      },
    });
  });
}

const refocus = (page) => page.evaluate(`dispatchEvent(new Event('focus'))`);

test('a read that fails is not shown as something that does not exist', async () => {
  const { page, sees } = await open(gateway, '/addresses', await signedInUser(gateway));
  await failQueries(page, /^(Breach|Pool|Miner|Domain|Client)$/);
  for (const path of [
    '/breaches/a',
    '/pools/a',
    '/pools/a/miners/b',
    '/account/domains/a.test',
    '/account/clients/a',
  ]) {
    await page.goto(path);
    await sees(AWAY);
    expect(await page.locator('.empty').allTextContents(), path).toEqual([]);
  }
});

test('a new key stays on screen when the reads that follow it fail', async () => {
  const { page, fill, press, sees } = await open(gateway, '/account/keys', await signedInUser(gateway));
  await fill({ Name: 'Laptop' });
  await failQueries(page, /^(Keys|Session)$/);
  await press('Create key');
  await sees(/The store is away.*Copy your new key now/s);
});

test('a session that cannot be read is not taken for a missing one', async () => {
  const { page, press, sees } = await open(gateway, '/addresses', await signedInUser(gateway));
  await failQueries(page, /^Session$/);
  await page.goto('/account/keys');
  await sees(AWAY);
  await page.unrouteAll();
  await press('Try again');
  await sees('You have no keys yet.');
});

test('a tab follows a change of user and a sign-out in another', async () => {
  const [first, second] = [await signedInUser(gateway), await signedInUser(gateway)];
  const { page, fill, sees } = await open(gateway, '/account/profile', first);
  await fill({ Bio: 'Written by the first.' });
  await page.context().addCookies([{ name: 'hexgate_session', value: second.token, url: gateway.url }]);
  await refocus(page);
  await sees(`It is ${second.email} now.`);
  expect(await page.getByLabel('Bio').inputValue()).toBe('');
  await page.context().clearCookies();
  await refocus(page);
  await sees('New here?');
});
