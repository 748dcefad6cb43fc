import { expect, test } from 'vitest';
import { PASSWORD } from '../support/accounts.ts';
import { browserForSuite, secondSite } from '../support/browser.ts';
import { importBreaches, publishedBreach } from '../support/catalogue.ts';
import { gatewayForSuite } from '../support/gateway.ts';
import { bearer, keyFor, signedInUser } from '../support/users.ts';

const newPage = browserForSuite();
const gateway = gatewayForSuite();

/** Opens a page of another site, and gives a function that queries the gateway from it. */
async function frontend() {
  const page = await newPage();
  await page.goto(
    await secondSite((_, response) => response.setHeader('content-type', 'text/html').end('<title>Shop</title>')),
  );
  return (query: string, headers = {}) =>
    page.evaluate(
      ([url, init]) =>
        fetch(url, init).then(
          (response) => response.json(),
          () => 'blocked',
        ),
      [
        `${gateway.url}/graphql`,
        {
          method: 'POST',
          headers: { 'content-type': 'application/json', ...headers },
          body: JSON.stringify({ query }),
        },
      ],
    );
}

test('a page on another site runs a public query', async () => {
  await importBreaches(gateway, [publishedBreach('Shop')]);
  expect(await (await frontend())('{ latestBreach { name } }')).toEqual({ data: { latestBreach: { name: 'Shop' } } });
});

test('it signs in, and is that user only while it sends the token', async () => {
  const { email } = await signedInUser(gateway, { password: PASSWORD });
  const ask = await frontend();
  const { data } = await ask(
    `mutation { sessionCreate(input: { email: "${email}", password: "${PASSWORD}" }) { token } }`,
  );
  expect(await ask('{ viewer { email } }', bearer(data.sessionCreate.token))).toEqual({ data: { viewer: { email } } });
  expect(await ask('{ viewer { email } }')).toEqual({ data: { viewer: null } });
});

test('it cannot send an API key', async () => {
  const key = await keyFor(gateway, await signedInUser(gateway));
  expect(await (await frontend())('{ __typename }', { 'svc-api-key': key })).toBe('blocked');
});
