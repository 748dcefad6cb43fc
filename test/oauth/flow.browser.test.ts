import * as oauth from 'oauth4webapi';
import { describe, expect, it } from 'vitest';
import { browserForSuite, expectAccessible, expectText, secondSite } from '../support/browser.ts';
import { gatewayForSuite } from '../support/gateway.ts';
import { signedInUser } from '../support/users.ts';
import { actingAs, approvedApp, legacyApp, pendingApp, register } from './support.ts';

const PASSWORD = 'a long and unusual phrase';
const OVER_HTTP = { [oauth.allowInsecureRequests]: true };

const gateway = gatewayForSuite();
const newPage = browserForSuite();

const callbackSite = async () => `${await secondSite((_, response) => response.end('Back at the app'))}/callback`;
const authorizeUrl = (query) => `${gateway.url}/auth/oauth2/authorize?${query}`;
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

async function signIn(page, { email }) {
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password').fill(PASSWORD);
  await press(page, 'Sign in');
}

async function arrival(page, redirectUri) {
  await page.waitForURL(`${redirectUri}?*`);
  return new URL(page.url());
}

describe('oauth4webapi, configured by discovery alone', () => {
  it.each([
    ['CONFIDENTIAL', 'oauth2', oauth.ClientSecretBasic],
    ['PUBLIC', 'oidc', oauth.None],
  ])(
    'takes a %s client through the pages, then refreshes, introspects and revokes',
    async (type, algorithm, method) => {
      const redirectUri = await callbackSite();
      const app = await approvedApp(gateway, {
        type,
        redirectUris: [redirectUri],
        scopes: ['PROFILE_READ', 'BOOKING_WRITE'],
      });
      const user = await signedInUser(gateway, { password: PASSWORD });
      const issuer = new URL(gateway.url);
      const server = await oauth.processDiscoveryResponse(
        issuer,
        await oauth.discoveryRequest(issuer, { algorithm, ...OVER_HTTP }),
      );
      const [client, authentication] = [{ client_id: app.clientId }, method(app.secret)];
      const [state, verifier] = [oauth.generateRandomState(), oauth.generateRandomCodeVerifier()];
      const code_challenge = await oauth.calculatePKCECodeChallenge(verifier);

      const page = await newPage();
      const query = app.query({ response_type: 'code', state, code_challenge, code_challenge_method: 'S256' });
      await page.goto(`${server.authorization_endpoint}?${query}`);
      await expectText(page.locator('main'), 'to continue to Notes');
      await signIn(page, user);
      await expectText(page.getByRole('list'), /change your bookings\s+See your profile/);
      await expectAccessible(page);
      await press(page, 'Allow');

      const answer = oauth.validateAuthResponse(server, client, await arrival(page, redirectUri), state);
      const as = [server, client, authentication];
      const exchanged = await oauth.authorizationCodeGrantRequest(...as, answer, redirectUri, verifier, OVER_HTTP);
      const first = await oauth.processAuthorizationCodeResponse(server, client, exchanged);
      const refreshed = await oauth.refreshTokenGrantRequest(...as, first.refresh_token, OVER_HTTP);
      const { access_token, refresh_token } = await oauth.processRefreshTokenResponse(server, client, refreshed);
      const introspect = async () =>
        oauth.processIntrospectionResponse(
          server,
          client,
          await oauth.introspectionRequest(...as, access_token, OVER_HTTP),
        );
      const me = () =>
        oauth.protectedResourceRequest(access_token, 'GET', new URL('/v2/me', issuer), undefined, null, OVER_HTTP);

      expect(await introspect()).toMatchObject({
        active: true,
        sub: `${user.id}`,
        scope: 'BOOKING_WRITE PROFILE_READ',
      });
      expect((await (await me()).json()).data.email).toBe(user.email);
      await oauth.processRevocationResponse(await oauth.revocationRequest(...as, refresh_token, OVER_HTTP));
      expect(await introspect()).toEqual({ active: false });
      await expect(me()).rejects.toMatchObject({
        cause: [{ scheme: 'bearer', parameters: { error: 'invalid_token' } }],
      });
    },
  );
});

describe('the authorization page', () => {
  it('shows each error that must not be redirected', async () => {
    const [app, rejected, page] = [await approvedApp(gateway), await pendingApp(gateway), await newPage()];
    await rejected.reject();
    for (const [query, words] of [
      [app.query({ client_id: 'nobody' }), 'Client not found'],
      [rejected.query(), 'Client not approved'],
      [app.query({ redirect_uri: 'https://elsewhere.example/' }), 'redirect URI does not match'],
      [app.query({ scope: undefined }), 'scope parameter is required'],
    ]) {
      expect((await page.goto(authorizeUrl(query))).status()).toBe(400);
      await expectText(page.getByRole('alert'), words);
      expect(await (await fetch(authorizeUrl(query))).text()).toContain(words);
    }
  });

  it('turns a stranger away from a client in review, and lets its owner try it', async () => {
    const [redirectUri, page] = [await callbackSite(), await newPage()];
    const owner = await signedInUser(gateway, { password: PASSWORD });
    const { client, secret } = await register(gateway, owner, { name: '<b>Notes</b>', redirectUris: [redirectUri] });
    const app = actingAs(gateway, { clientId: client.clientId, secret, owner, redirectUri });
    await page.goto(authorizeUrl(app.query({ state: 'a b&c' })));
    await signIn(page, await signedInUser(gateway, { password: PASSWORD }));
    await expectText(page.getByRole('alert'), 'Client not approved');
    await press(page, 'Not you?');
    await signIn(page, owner);
    await expectText(page.getByRole('heading', { level: 1 }), 'Allow <b>Notes</b> to use your account?');
    await press(page, 'Deny');
    const { searchParams } = await arrival(page, redirectUri);
    expect(Object.fromEntries(searchParams)).toEqual({ error: 'access_denied', state: 'a b&c', iss: gateway.url });

    await page.goto(authorizeUrl(app.query({ scope: 'NONSENSE' })), { waitUntil: 'commit' });
    await page.waitForURL(/error=invalid_scope/);
  });

  it('says that a legacy client gets everything, and can be neither framed nor submitted by another site', async () => {
    const [app, page] = [await legacyApp(gateway), await newPage()];
    const user = await signedInUser(gateway, { password: PASSWORD });
    await page.goto(authorizeUrl(app.query()));
    await signIn(page, user);
    await expectText(page.getByRole('list'), 'See and change everything');

    // Another port of the same host is the same site, so the browser would send it the cookie.
    const site = await secondSite((_, response) =>
      response.setHeader('content-type', 'text/html').end(`<iframe src="${authorizeUrl(app.query())}"></iframe>`),
    );
    await page.goto(site.replace('localhost', '127.0.0.1'));
    await expect.poll(() => page.frames()[1]?.url()).toBe('chrome-error://chromewebdata/');
    const query = `mutation { oauthAuthorizationAllow(request: "${app.query()}") { redirectTo } }`;
    await page.evaluate(
      ([url, query]) => {
        const bodies = [JSON.stringify({ query }), new URLSearchParams({ query })];
        return Promise.allSettled(
          bodies.map((body) => fetch(url, { method: 'POST', mode: 'no-cors', credentials: 'include', body })),
        );
      },
      [`${gateway.url}/graphql`, query],
    );
    const { viewer } = await gateway.data('{ viewer { authorizedApps { totalCount } } }', {}, user.headers);
    expect(viewer.authorizedApps.totalCount).toBe(0);
  });
});
