import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  AllowDocument,
  AppsOfViewerDocument,
  DenyDocument,
  JudgeAuthorizationDocument,
  RevokeAppDocument,
} from '../generated/graphql.ts';
import { errorsOf, gatewayForSuite } from '../support/gateway.ts';
import { bearer, signedInUser } from '../support/users.ts';
import { approvedApp, CALLBACK, CHALLENGE, legacyApp, pendingApp, statusFor } from './support.ts';

const gateway = gatewayForSuite();

const judge = async (request, headers = {}) =>
  (await gateway.data(JudgeAuthorizationDocument, { request }, headers)).oauthAuthorization;
const parametersOf = (url) => Object.fromEntries(new URL(url).searchParams);

async function redirectFor(query: string) {
  return (await gateway.request(`/auth/oauth2/authorize?${query}`)).headers.get('location');
}

describe('an authorization request', () => {
  it.each(['PROFILE_READ BOOKING_READ', 'PROFILE_READ,BOOKING_READ', ' PROFILE_READ, BOOKING_READ,PROFILE_READ'])(
    'may write its scopes as "%s"',
    async (scope) => {
      const app = await approvedApp(gateway, { scopes: ['PROFILE_READ', 'BOOKING_READ', 'APPS_READ'] });
      expect((await app.tokens(app.owner, { scope })).scope).toBe('PROFILE_READ BOOKING_READ');
    },
  );

  it('is explained in plain words before anyone signs in', async () => {
    const app = await approvedApp(gateway, { scopes: ['CREDITS_WRITE'] });
    const permissions = [{ scope: 'CREDITS_WRITE', description: 'Spend your credits' }];
    expect(await judge(`?${app.query().replace('client_id', 'Client_ID')}`)).toEqual({
      consent: { app: { name: 'Notes' }, permissions, isLegacy: false },
      problem: null,
    });
  });

  it.each([
    ['CLIENT_NOT_FOUND', { client_id: 'nobody' }],
    ['CLIENT_NOT_FOUND', { client_id: '\0' }],
    ['CLIENT_NOT_FOUND', { client_id: undefined }],
    ['REDIRECT_URI_MISMATCH', { redirect_uri: `${CALLBACK}/`, scope: 'NONSENSE' }],
    ['REDIRECT_URI_MISMATCH', { redirect_uri: CALLBACK.toUpperCase() }],
    ['REDIRECT_URI_MISMATCH', { redirect_uri: undefined }],
    ['SCOPE_REQUIRED', { scope: undefined }],
    ['SCOPE_REQUIRED', { scope: ',' }],
  ])('shows %s for %j, and neither redirects nor can be allowed', async (code, parameters) => {
    const app = await approvedApp(gateway);
    const { problem } = await judge(app.query(parameters));
    expect(problem).toMatchObject({ code, redirectTo: null });
    expect(await redirectFor(app.query(parameters))).toBeNull();
    expect(await app.allow(app.owner, parameters)).toEqual({
      redirectTo: null,
      userErrors: [{ field: 'request', message: problem.message }],
    });
  });

  it.each([
    [{ scope: 'PROFILE_READ constructor' }, 'invalid_scope', 'Requested scope is not a recognized scope.'],
    [{ scope: 'BOOKING_READ' }, 'invalid_request', "Requested scope exceeds the client's registered scopes."],
    [{ scope: 'READ_PROFILE' }, 'invalid_request', "Requested scope exceeds the client's registered scopes."],
    [{ response_type: 'token' }, 'unsupported_response_type', "response_type must be 'code'."],
    [{ code_challenge_method: 'plain' }, 'invalid_request', "code_challenge_method must be 'S256'."],
    [{ code_challenge: undefined }, 'invalid_request', 'code_challenge is required for public clients.'],
    [
      { code_challenge: `${CHALLENGE}=` },
      'invalid_request',
      'code_challenge must be a SHA-256 digest in unpadded base64url.',
    ],
  ])('with %j goes back to the client as %s', async (parameters, error, error_description) => {
    const app = await approvedApp(gateway, { type: 'PUBLIC' });
    const location = await redirectFor(app.query({ ...parameters, state: 's' }));
    expect(location.split('?')[0]).toBe(CALLBACK);
    expect(parametersOf(location)).toEqual({ error, error_description, state: 's', iss: gateway.url });
    expect((await app.allow(app.owner, { ...parameters, state: 's' })).redirectTo).toBe(location);
  });

  it('may not repeat a parameter', async () => {
    const app = await approvedApp(gateway);
    const { error_description } = parametersOf(await redirectFor(`${app.query()}&scope=BOOKING_READ`));
    expect(error_description).toBe('scope must be given only once.');
    expect(await redirectFor(`${app.query()}&redirect_uri=https://elsewhere.example`)).toBeNull();
  });

  it('for a client in review is put to its owner alone, and redirects no one else', async () => {
    const app = await pendingApp(gateway);
    const stranger = await signedInUser(gateway, { admin: true });
    expect((await judge(app.query(), stranger.headers)).problem.code).toBe('CLIENT_IN_REVIEW');
    expect(await redirectFor(app.query({ scope: 'NONSENSE' }))).toBeNull();
    expect(await statusFor(gateway, await app.tokens())).toBe(200);
    await app.reject();
    expect((await judge(app.query(), app.owner.headers)).problem.code).toBe('CLIENT_NOT_APPROVED');
  });

  it('for a legacy client may name any scope that exists, or none', async () => {
    const app = await legacyApp(gateway, []);
    for (const scope of [undefined, 'READ_BOOKING', 'ORG_WEBHOOK_WRITE']) {
      expect((await judge(app.query({ scope }))).consent.isLegacy).toBe(true);
    }
    expect(parametersOf(await redirectFor(app.query({ scope: 'NONSENSE' }))).error).toBe('invalid_scope');
  });
});

describe('the answer', () => {
  it("returns any state, and the redirect URI's own query, unchanged", async () => {
    const redirectUri = `${CALLBACK}?next=%2fa+b&flag`;
    const app = await approvedApp(gateway, { redirectUris: [redirectUri] });
    const unchanged = fc.asyncProperty(fc.string({ unit: 'binary', minLength: 1 }), async (state) => {
      const { redirectTo } = await app.allow(app.owner, { state });
      expect(redirectTo.split('&code=')[0]).toBe(redirectUri);
      expect(parametersOf(redirectTo)).toMatchObject({ state, iss: gateway.url });
    });
    await fc.assert(unchanged, { numRuns: 25 });
  });

  it('is access_denied when the user says no', async () => {
    const app = await approvedApp(gateway);
    const { oauthAuthorizationDeny } = await gateway.data(DenyDocument, { request: app.query({ state: 's' }) });
    expect(parametersOf(oauthAuthorizationDeny.redirectTo)).toEqual({
      error: 'access_denied',
      state: 's',
      iss: gateway.url,
    });
  });

  it('cannot be given without a session, nor by an app that holds a token', async () => {
    const app = await legacyApp(gateway);
    for (const headers of [{}, bearer((await app.tokens()).access_token)]) {
      const result = await gateway.graphql(AllowDocument, { request: app.query() }, headers);
      expect(errorsOf(result)).toMatchObject([{ code: 'UNAUTHENTICATED' }]);
    }
  });
});

describe('authorized apps', () => {
  it('are listed with all that they hold, and a revocation ends just that', async () => {
    const notes = await approvedApp(gateway, { scopes: ['BOOKING_READ', 'PROFILE_READ'] });
    const [old, user] = [await legacyApp(gateway), await signedInUser(gateway)];
    const listed = async () => (await gateway.data(AppsOfViewerDocument, {}, user.headers)).viewer.authorizedApps.nodes;
    const kept = [await old.tokens(user), await notes.tokens(notes.owner)];
    gateway.clock.advance(1000);
    const tokens = await notes.tokens(user, { scope: 'PROFILE_READ' });
    gateway.clock.advance(1000);
    const code = await notes.code(user, { scope: 'BOOKING_READ' });
    expect(await listed()).toEqual([
      { app: { name: 'Notes' }, permissions: [{ scope: 'BOOKING_READ' }, { scope: 'PROFILE_READ' }], isLegacy: false },
      { app: { name: 'Old' }, permissions: [], isLegacy: true },
    ]);

    await gateway.data(RevokeAppDocument, { clientId: notes.clientId }, user.headers);
    expect(await listed()).toHaveLength(1);
    expect(await statusFor(gateway, tokens)).toBe(401);
    expect([(await notes.refresh(tokens)).status, (await notes.exchange(code)).status]).toEqual([400, 400]);
    for (const other of kept) expect(await statusFor(gateway, other)).toBe(200);
  });

  it('show nothing of an edit until a reviewer has approved it', async () => {
    const [app, user] = [await approvedApp(gateway), await signedInUser(gateway)];
    const query = '{ viewer { authorizedApps { nodes { app { name websiteUrl } } } } }';
    const shown = async () => (await gateway.data(query, {}, user.headers)).viewer.authorizedApps.nodes[0].app;
    await app.tokens(user);
    await app.edit({ name: 'Diary' });
    await app.edit({ name: 'Your Bank', websiteUrl: 'https://bank.example' });
    expect(await shown()).toEqual({ name: 'Notes', websiteUrl: null });
    await app.approve();
    expect(await shown()).toEqual({ name: 'Your Bank', websiteUrl: 'https://bank.example' });
  });
});
