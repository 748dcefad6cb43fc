import { generateKeyPairSync } from 'node:crypto';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { accountClient, PASSWORD } from '../support/accounts.ts';
import { gatewayForSuite, gatewayForTest } from '../support/gateway.ts';
import { startIdentityProvider } from '../support/identity-provider.ts';
import { freePort } from '../support/installation.ts';
import { lastMailTo, tokenIn } from '../support/mail.ts';
import { signedInUser } from '../support/users.ts';

const provider = await startIdentityProvider();
afterAll(provider.close);
const gateway = gatewayForSuite({ env: provider.env });
const client = accountClient(gateway);

const cookiesOf = (response) =>
  response.headers
    .getSetCookie()
    .map((cookie) => cookie.split(';')[0])
    .join('; ');

/** Follows the redirects as a browser would. `alter` may change the callback's URL and cookie on the way. */
async function signIn(claims, { at = gateway, returnTo = '/', alter = (_callback) => {} } = {}) {
  provider.claims = claims;
  const start = await at.request(`/auth/oidc/start?${new URLSearchParams({ returnTo })}`);
  const answer = await fetch(start.headers.get('location'), { redirect: 'manual' });
  const callback = { url: new URL(answer.headers.get('location')), cookie: cookiesOf(start) };
  alter(callback);
  const end = await fetch(callback.url, { redirect: 'manual', headers: { cookie: callback.cookie } });
  const headers = { cookie: cookiesOf(end) };
  const viewer = await accountClient(at).viewer({ headers }, 'id email isEmailVerified name hasPassword');
  return { headers, viewer, landing: end.headers.get('location').replace(at.url, '') };
}

const idOf = async (user) => (await client.viewer(user, 'id')).id;

test('the graph says where to send the browser', async () => {
  expect((await gateway.data('{ signInOptions { isSignUpOpen provider { name url } } }')).signInOptions).toEqual({
    isSignUpOpen: true,
    provider: { name: 'Example ID', url: `${gateway.url}/auth/oidc/start` },
  });
});

test('a first sign-in makes an account, which its subject finds again under any email', async () => {
  const first = await signIn(
    { sub: 'ada', email: 'Ada@example.com', email_verified: true, name: 'Ada' },
    { returnTo: '/keys?a=b%20c' },
  );
  expect(first).toMatchObject({
    landing: '/keys?a=b%20c',
    viewer: { email: 'ada@example.com', isEmailVerified: true, name: 'Ada', hasPassword: false },
  });
  const { email } = await signedInUser(gateway);
  expect((await signIn({ sub: 'ada', email, email_verified: true })).viewer).toEqual(first.viewer);
});

test.each([
  [true, true, true],
  [true, 'true', true],
  [true, false, false],
  [true, 'false', false],
  [true, undefined, false],
  [false, true, false],
  [false, false, false],
])('with the email verified here (%j) and there (%j), linking is %j', async (verified, email_verified, isLinked) => {
  const local = await signedInUser(gateway, { verified });
  const { viewer } = await signIn({ sub: local.email, email: local.email, email_verified });
  expect(viewer.id === (await idOf(local))).toBe(isLinked);
  expect(viewer.isEmailVerified).toBe(String(email_verified) === 'true');
});

test('the same subject from another issuer is someone else', async () => {
  const local = await signedInUser(gateway);
  await gateway.domain.accounts.store.write(({ db }) =>
    db
      .insertInto('outside_identities')
      .values({ issuer: 'https://former.example', subject: 'same', user_id: local.id })
      .execute(),
  );
  expect((await signIn({ sub: 'same', email: 'same@example.com' })).viewer.email).toBe('same@example.com');
});

test("an identity with an unverified email loses the account when the address's owner resets it", async () => {
  const claims = { sub: 'claimant', email: 'owner@example.com' };
  await signIn(claims);
  expect((await lastMailTo(gateway, claims.email)).subject).toBe('Confirm your email address');
  await client.askForReset(claims.email);
  const owner = await client.resetPassword({
    token: tokenIn(await lastMailTo(gateway, claims.email)),
    password: PASSWORD,
  });
  expect((await signIn(claims)).viewer.id).not.toBe(owner.user.id);
});

test('an email that the ID token lacks is asked of the UserInfo endpoint', async () => {
  expect(await signIn({ sub: 'terse' })).toMatchObject({ viewer: null, landing: '/sign-in?error=INVALID_INPUT' });
  provider.userInfo = { email: 'terse@example.com', email_verified: true };
  expect((await signIn({ sub: 'terse' })).viewer).toMatchObject({ email: 'terse@example.com', isEmailVerified: true });
});

test.each([
  'https://other.example',
  '//other.example',
  '/\\other.example',
  '@other.example',
  '/\r\nx: y',
  `/${'a'.repeat(2000)}`,
])('an unsafe return path leads home, case %#', async (returnTo) => {
  expect((await signIn({ sub: 'ada', email: 'ada@example.com' }, { returnTo })).landing).toBe('/');
});

test.each([
  ['another state', {}, ({ url }) => url.searchParams.set('state', 'other'), 'UPSTREAM_FAILED'],
  ['another code', {}, ({ url }) => url.searchParams.set('code', 'other'), 'UPSTREAM_FAILED'],
  ['another nonce', { nonce: 'other' }, undefined, 'UPSTREAM_FAILED'],
  ['another audience', { aud: 'other' }, undefined, 'UPSTREAM_FAILED'],
  ['another issuer', { iss: 'https://other.example' }, undefined, 'UPSTREAM_FAILED'],
  ['another browser', {}, (callback) => Object.assign(callback, { cookie: '' }), 'UNAUTHENTICATED'],
  ['a denial', {}, ({ url }) => url.searchParams.set('error', 'access_denied'), 'UNAUTHENTICATED'],
])('an answer with %s starts no session', async (_, claims, alter, code) => {
  expect(await signIn({ sub: 'ada', email: 'ada@example.com', ...claims }, { alter })).toMatchObject({
    viewer: null,
    landing: `/sign-in?error=${code}`,
  });
});

test('an ID token under another key starts no session', async () => {
  const { signingKey } = provider;
  onTestFinished(() => void Object.assign(provider, { signingKey }));
  provider.signingKey = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey;
  expect((await signIn({ sub: 'ada', email: 'ada@example.com' })).viewer).toBeNull();
});

test('closed sign-up admits existing users alone', async () => {
  const at = await gatewayForTest({ env: { ...provider.env, HEXGATE_SIGNUP: 'closed' } });
  const { email } = await signedInUser(at);
  expect((await signIn({ sub: 'known', email, email_verified: true }, { at })).viewer.email).toBe(email);
  expect(await signIn({ sub: 'new', email: 'new@example.com', email_verified: true }, { at })).toMatchObject({
    viewer: null,
    landing: '/sign-in?error=FORBIDDEN',
  });
});

test('a provider that is down sends the browser back with the reason', async () => {
  const at = await gatewayForTest({
    env: { ...provider.env, HEXGATE_OIDC_ISSUER: `http://127.0.0.1:${await freePort()}` },
  });
  expect((await at.request('/auth/oidc/start')).headers.get('location')).toBe(
    `${at.url}/sign-in?error=UPSTREAM_FAILED`,
  );
});
