import { describe, expect, it } from 'vitest';
import {
  ApproveClientDocument,
  ApproveRevisionDocument,
  ClientsInReviewDocument,
  CreateClientDocument,
  DeleteClientDocument,
  EditClientDocument,
  GenerateSecretDocument,
  OneClientDocument,
  RevokeSecretDocument,
} from '../generated/graphql.ts';
import { importBreaches, publishedBreach } from '../support/catalogue.ts';
import { errorsOf, gatewayForSuite, gatewayForTest } from '../support/gateway.ts';
import { sentMail } from '../support/mail.ts';
import { bearer, signedInUser } from '../support/users.ts';
import { actingAs, approvedApp, CALLBACK, failure, legacyApp, pendingApp, register, statusFor } from './support.ts';

const PNG = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

const gateway = gatewayForSuite();
const mailTo = async ({ email }) => (await sentMail(gateway)).filter(({ to }) => to === email);

describe('registration', () => {
  it.each([
    ['CONFIDENTIAL', expect.stringMatching(/^hgcs_[\w-]{43}$/)],
    ['PUBLIC', null],
  ])('makes a pending %s client', async (type, secret) => {
    const variables = { name: 'Notes', type, redirectUris: [CALLBACK], scopes: ['BOOKING_READ'] };
    expect(await gateway.data(CreateClientDocument, variables, (await signedInUser(gateway)).headers)).toEqual({
      oauthClientCreate: { client: { clientId: expect.any(String), status: 'PENDING' }, secret, userErrors: [] },
    });
  });

  it('takes ten redirect URIs, of every allowed kind', async () => {
    const redirectUris = [
      ...[
        'http://localhost:3000/cb',
        'http://127.0.0.1/cb',
        'http://[::1]:8080/',
        'com.example.app:/cb',
        'notes://done',
      ],
      ...[1, 2, 3, 4, 5].map((tenant) => `${CALLBACK}?tenant=${tenant}`),
    ];
    expect((await register(gateway, await signedInUser(gateway), { redirectUris })).client.redirectUris).toEqual(
      redirectUris,
    );
  });

  it.each(
    [
      { name: ' ' },
      { name: 'a\0b' },
      { name: 'x'.repeat(101) },
      { purpose: '\0' },
      { scopes: [] },
      { websiteUrl: 'javascript:alert(1)' },
      { logo: btoa('<svg xmlns="http://www.w3.org/2000/svg"/>') },
      { logo: Buffer.concat([Buffer.from(PNG, 'base64'), Buffer.alloc(256 * 1024)]).toString('base64') },
      { redirectUris: [] },
      { redirectUris: Array.from({ length: 11 }, (_, index) => `${CALLBACK}/${index}`) },
      ...[
        '/callback',
        'http://app.example/',
        'http://localhost.app.example/',
        'https:app.example',
        'https://*.app.example/',
        'https://a;b.example/',
        'https://user@app.example/',
        'https://app.example/#part',
        'https://app.example/a b',
        'JavaScript:alert(1)',
        'data:text/html,hello',
      ].map((uri) => ({ redirectUris: [uri] })),
    ].map((details) => [JSON.stringify(details).slice(0, 60), details]),
  )('refuses %s, and names the field', async (_, details) => {
    expect(await register(gateway, await signedInUser(gateway), details)).toEqual({
      client: null,
      secret: null,
      userErrors: [{ field: Object.keys(details)[0], message: expect.any(String) }],
    });
  });

  it('stores a logo and serves it as what its bytes are', async () => {
    const { client } = await register(gateway, await signedInUser(gateway), { logo: `data:text/html;base64,${PNG}` });
    const response = await fetch(client.logoUrl);
    expect(response.headers.get('content-type')).toBe('image/png');
    expect(Buffer.from(await response.arrayBuffer()).toString('base64')).toBe(PNG);
  });

  it('stops at 100 clients for one owner, even when they come at once', async () => {
    const owner = await signedInUser(gateway);
    const payloads = await Promise.all(Array.from({ length: 102 }, () => register(gateway, owner, { type: 'PUBLIC' })));
    expect(payloads.filter(({ client }) => client)).toHaveLength(100);
  });
});

describe('review', () => {
  it('mails the owner once for an approval, and with the reason for a rejection', async () => {
    const app = await approvedApp(gateway);
    await app.approve();
    await app.reject('It asks for too much.');
    expect(await mailTo(app.owner)).toMatchObject([
      { subject: 'Your OAuth client was approved' },
      { subject: 'Your OAuth client was rejected', text: expect.stringContaining('It asks for too much.') },
    ]);
  });

  it("quotes a client's name to no address that is only claimed", async () => {
    const owner = await signedInUser(gateway, { verified: false });
    const { client } = await register(gateway, owner, { name: 'Claim your prize' });
    await actingAs(gateway, { ...client, owner }).reject();
    const [{ text }] = await mailTo(owner);
    expect(text).toContain(client.clientId);
    expect(text).not.toContain('prize');
  });

  it('is for administrators alone', async () => {
    const { clientId, owner } = await pendingApp(gateway);
    for (const document of [ApproveClientDocument, ClientsInReviewDocument]) {
      expect(errorsOf(await gateway.graphql(document, { clientId }, owner.headers))).toMatchObject([
        { code: 'FORBIDDEN' },
      ]);
    }
  });

  it('does not approve a revision that the reviewer has not seen', async () => {
    const app = await pendingApp(gateway);
    const { headers } = await signedInUser(gateway, { admin: true });
    const approve = async (revision) =>
      (await gateway.data(ApproveRevisionDocument, { clientId: app.clientId, revision }, headers)).payload;
    await app.edit({ redirectUris: ['https://elsewhere.example/'] });
    expect(await approve(1)).toMatchObject({ client: null, userErrors: [{ field: 'revision' }] });
    expect(await approve(2)).toEqual({ client: { status: 'APPROVED' }, userErrors: [] });
  });

  it('pages the queue, with the breaches of each website', async () => {
    const gateway = await gatewayForTest();
    await importBreaches(gateway, [publishedBreach('Leaky')]);
    const first = await pendingApp(gateway, { name: 'First', websiteUrl: 'https://App.Leaky.example/about' });
    await approvedApp(gateway);
    await pendingApp(gateway, { name: 'Second' });
    const { headers } = await signedInUser(gateway, { admin: true });
    const page = async (after) =>
      (await gateway.data(ClientsInReviewDocument, { first: 1, after }, headers)).oauthClients;
    const { totalCount, nodes, pageInfo } = await page(null);
    expect(totalCount).toBe(2);
    expect(nodes).toEqual([
      { name: 'First', owner: { email: first.owner.email }, websiteBreaches: [{ name: 'Leaky' }] },
    ]);
    expect((await page(pageInfo.endCursor)).nodes).toMatchObject([{ name: 'Second', websiteBreaches: [] }]);
  });

  it('ends every token at a rejection, and no later approval brings one back', async () => {
    const app = await approvedApp(gateway);
    const tokens = await app.tokens();
    await app.reject();
    expect(await statusFor(gateway, tokens)).toBe(401);
    expect(await app.refresh(tokens)).toEqual(failure(401, 'unauthorized_client', 'client_not_approved'));
    expect((await app.edit({ purpose: 'Better now.' })).client.status).toBe('PENDING');
    await app.approve();
    expect(await statusFor(gateway, tokens)).toBe(401);
    expect(await app.refresh(tokens)).toEqual(failure(400, 'invalid_grant', 'invalid_refresh_token'));
    expect(await statusFor(gateway, await app.tokens())).toBe(200);
  });
});

describe('an edit of an approved client', () => {
  const before = { scopes: ['PROFILE_READ', 'BOOKING_WRITE'], redirectUris: [CALLBACK, `${CALLBACK}/2`] };

  it.each([
    ['PENDING', { name: 'Other' }],
    ['PENDING', { logo: PNG }],
    ['PENDING', { websiteUrl: 'https://app.example' }],
    ['PENDING', { redirectUris: [CALLBACK] }],
    ['PENDING', { scopes: ['PROFILE_READ', 'PROFILE_WRITE'] }],
    ['PENDING', { scopes: ['TEAM_BOOKING_READ'] }],
    ['APPROVED', { scopes: ['PROFILE_READ', 'BOOKING_WRITE', 'BOOKING_READ'] }],
    ['APPROVED', { scopes: ['PROFILE_READ'] }],
    ['APPROVED', { purpose: 'Something else.' }],
    ['APPROVED', { name: 'Notes', websiteUrl: '', logo: null, redirectUris: before.redirectUris.toReversed() }],
  ])('leaves it %s for %j', async (status, input) => {
    const app = await approvedApp(gateway, before);
    expect((await app.edit(input)).client.status).toBe(status);
  });

  it('keeps grants working during the new review, and lets only the owner make more', async () => {
    const app = await approvedApp(gateway);
    const user = await signedInUser(gateway);
    const [tokens, code] = [await app.tokens(user), await app.code(user)];
    await app.edit({ name: 'Other' });
    expect(await statusFor(gateway, (await app.refresh(tokens)).body)).toBe(200);
    expect(await app.exchange(code)).toEqual(failure(401, 'unauthorized_client', 'client_not_approved'));
    expect((await app.allow(user)).redirectTo).toBeNull();
    expect(await statusFor(gateway, await app.tokens(app.owner))).toBe(200);
  });

  it.each([[[]], [null]])('cannot set its scopes to %j', async (scopes) => {
    const app = await approvedApp(gateway);
    expect((await app.edit({ scopes })).userErrors).toEqual([
      { field: 'scopes', message: 'Choose at least one scope.' },
    ]);
  });
});

describe('a legacy client', () => {
  it.each([
    ['APPROVED', ['BOOKING_READ', 'PROFILE_WRITE']],
    ['PENDING', ['BOOKING_READ', 'TEAM_BOOKING_READ']],
    ['PENDING', ['ORG_BOOKING_READ']],
  ])('is %s once it is given %j', async (status, scopes) => {
    const app = await legacyApp(gateway);
    expect((await app.edit({ scopes })).client).toMatchObject({ status, scopes, isLegacy: false });
  });

  it('keeps unlimited tokens through its migration, until their user authorizes it again', async () => {
    const app = await legacyApp(gateway);
    const other = await signedInUser(gateway);
    const [mine, theirs] = [await app.tokens(), await app.tokens(other)];
    await app.edit({ scopes: ['BOOKING_READ'] });
    expect(await statusFor(gateway, (await app.refresh(mine)).body)).toBe(200);
    expect((await app.allow()).userErrors).toMatchObject([{ message: expect.stringContaining('scope parameter') }]);
    expect(await statusFor(gateway, await app.tokens(app.owner, { scope: 'BOOKING_READ' }))).toBe(403);
    expect([await statusFor(gateway, mine), await statusFor(gateway, theirs)]).toEqual([401, 200]);
  });
});

describe('secrets', () => {
  it('rotate through two, and a revoked one stops at once while its tokens go on', async () => {
    const app = await approvedApp(gateway);
    const change = async (document, more = {}) =>
      (await gateway.data(document, { clientId: app.clientId, ...more }, app.owner.headers)).payload;
    const tokens = await app.tokens();
    const attempts = await Promise.all([1, 2, 3].map(() => change(GenerateSecretDocument)));
    const [{ client, secret }, ...others] = attempts.filter(({ secret }) => secret);
    expect(others).toEqual([]);
    expect(client.secrets.map(({ hint }) => hint)).toEqual([app.secret.slice(-4), secret.slice(-4)]);
    expect((await app.exchange(await app.code())).status).toBe(200);

    expect((await change(RevokeSecretDocument, { secretId: 'none' })).userErrors).toMatchObject([
      { field: 'secretId' },
    ]);
    await change(RevokeSecretDocument, { secretId: client.secrets[0].id });
    expect(await app.refresh(tokens)).toEqual(failure(401, 'invalid_client', 'invalid_client_credentials'));
    expect(await statusFor(gateway, tokens)).toBe(200);
    expect((await app.refresh(tokens, { client_secret: secret })).status).toBe(200);
    expect((await change(GenerateSecretDocument)).userErrors).toEqual([]);
  });

  it('are not for a public client', async () => {
    const { clientId, owner } = await pendingApp(gateway, { type: 'PUBLIC' });
    expect((await gateway.data(GenerateSecretDocument, { clientId }, owner.headers)).payload.secret).toBeNull();
  });
});

describe('ownership', () => {
  it('hides a client from other users, and keeps them from changing it', async () => {
    const { clientId } = await approvedApp(gateway);
    const { headers } = await signedInUser(gateway);
    expect(await gateway.data(OneClientDocument, { clientId }, headers)).toEqual({ oauthClient: null });
    for (const document of [EditClientDocument, DeleteClientDocument, GenerateSecretDocument]) {
      const { payload } = await gateway.data(document, { clientId, input: { name: 'Mine' } }, headers);
      expect(payload.userErrors).toEqual([{ field: 'clientId', message: 'No such client.' }]);
    }
  });

  it("gives not even an administrator's legacy token any power over clients, keys or users", async () => {
    const app = await legacyApp(gateway);
    const { access_token } = await app.tokens(await signedInUser(gateway, { admin: true }));
    for (const document of [
      OneClientDocument,
      ApproveClientDocument,
      GenerateSecretDocument,
      '{ users { totalCount } }',
      'mutation { apiKeyCreate(input: { name: "Key" }) { secret } }',
    ]) {
      const result = await gateway.graphql(document, { clientId: app.clientId }, bearer(access_token));
      expect(errorsOf(result)).toMatchObject([{ code: 'UNAUTHENTICATED' }]);
    }
  });

  it("ends a client's tokens when its owner deletes it", async () => {
    const app = await approvedApp(gateway, { logo: PNG });
    const tokens = await app.tokens();
    await gateway.data(DeleteClientDocument, { clientId: app.clientId }, app.owner.headers);
    expect(await statusFor(gateway, tokens)).toBe(401);
    expect(await app.refresh(tokens)).toEqual(failure(401, 'invalid_client', 'client_not_found'));
  });
});
