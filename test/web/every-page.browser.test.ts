import { beforeAll, expect, test } from 'vitest';
import { DEMO_EMAIL } from '../../src/cli/demo/stage.ts';
import { CONSOLE_PATHS } from '../../src/server/pages.ts';
import { ROUTES } from '../../web/console/routes.ts';
import { expectAccessible, expectGraphiqlResult, expectText } from '../support/browser.ts';
import { demoForSuite } from '../support/demo.ts';
import { consoleForSuite } from './console.ts';

const DESKTOP = { viewport: { width: 1280, height: 800 }, colorScheme: 'light' };
const PHONE = { viewport: { width: 360, height: 740 }, colorScheme: 'dark' };

const open = consoleForSuite();
const demo = Object.assign(demoForSuite(), { token: '', paths: [] as string[] });

async function ask(query: string) {
  const headers = { 'content-type': 'application/json', authorization: `Bearer ${demo.token}` };
  const response = await fetch(`${demo.url}/graphql`, {
    method: 'POST',
    headers,
    body: JSON.stringify({ query }),
  });
  return response.json();
}

beforeAll(async () => {
  const signIn = `mutation { sessionCreate(input: { email: "${DEMO_EMAIL}", password: "${demo.printed.Password}" }) { token } }`;
  demo.token = (await ask(signIn)).data.sessionCreate.token;
  const { pools, latestBreach, viewer } = (
    await ask(`{
      pools { coin { slug } topMiners(first: 1) { address } }
      latestBreach { name }
      viewer { domains { nodes { name } } oauthClients { nodes { clientId } } }
    }`)
  ).data;
  const values = {
    coin: pools[0].coin.slug,
    address: pools[0].topMiners[0].address,
    name: latestBreach.name,
    domain: viewer.domains.nodes[0].name,
    clientId: viewer.oauthClients.nodes[0].clientId,
  };
  demo.paths = CONSOLE_PATHS.map((path) => path.replace(/:(\w+)/g, (_, name) => encodeURIComponent(values[name])));
});

test('the server and the app list the same paths, and any other is a JSON 404', async () => {
  expect(ROUTES.map(({ path }) => path).sort()).toEqual(CONSOLE_PATHS.toSorted());
  for (const path of ['/pools/a/b', '/account/other', '/assets/missing.js', '/assets/']) {
    const response = await fetch(demo.url + path);
    expect([response.status, (await response.json()).statusCode], path).toEqual([404, 404]);
  }
});

test.each([
  ['a desktop, in light', DESKTOP],
  ['a phone, in dark', PHONE],
])('every page of the demo loads, fits and is accessible on %s', { timeout: 240_000 }, async (_, device) => {
  const { page, fill, press, sees } = await open(demo, '/', demo, device);
  for (const path of demo.paths) {
    if (path === '/sign-in') await page.context().clearCookies();
    else await page.context().addCookies([{ name: 'hexgate_session', value: demo.token, url: demo.url }]);
    await page.goto(path === '/addresses' ? `${path}?address=0:${'0'.repeat(64)}` : path);
    if (path === '/passwords') {
      await fill({ Password: 'an unlisted phrase' });
      await press('Check');
      await sees('none of the lists');
    }
    await page.locator('main:has(h1):not(:has(.loading))').waitFor();
    expect(await page.getByRole('alert').allInnerTexts(), path).toEqual([]);
    expect(await page.evaluate('document.documentElement.scrollWidth'), path).toBe(device.viewport.width);
    await expectAccessible(page);
    for (const link of await page.getByRole('link', { name: 'Open in GraphiQL' }).all()) {
      const query = new URL(await link.getAttribute('href'), demo.url).searchParams.get('query');
      expect((await ask(query)).errors, path).toBeUndefined();
    }
  }
});

test('a dialog is accessible, and gives the keyboard back when it closes', async () => {
  const { page, press, sees } = await open(demo, '/account/clients', demo);
  await press('Register a client');
  await sees('Redirect URIs');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expectText(page.locator(':focus'), /^Register a client$/);
});

test('the first page loads under 150 KB of gzipped script, and may load nothing from another host', async () => {
  const { page, sees } = await open(demo, '/');
  await sees('Hashrates, workers');
  const sizes = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .filter(({ name }) => name.endsWith('.js'))
      .map((script) => script.encodedBodySize),
  );
  expect(Math.min(...sizes)).toBeGreaterThan(0);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(150_000);
  expect((await fetch(demo.url)).headers.get('content-security-policy')).toMatch(
    /^default-src 'self';.*frame-ancestors 'none'$/,
  );
});

test("a page's operation opens in GraphiQL with its variables, and runs there", async () => {
  const { page, follow } = await open(demo, '/breaches?search=lantern');
  const [graphiql] = await Promise.all([page.context().waitForEvent('page'), follow('Open in GraphiQL')]);
  await expectText(graphiql.locator('.graphiql-query-editor'), /query\sBreaches/);
  await expectGraphiqlResult(graphiql, /"totalCount":\s1,/);
});
