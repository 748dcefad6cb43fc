import { describe, expect, it } from 'vitest';
import { startSession } from '../../src/domain/accounts/sessions.ts';
import { DAY, MINUTE, SECOND } from '../../src/domain/clock.ts';
import { registerClient } from '../../src/domain/oauth/clients.ts';
import { allowAuthorization } from '../../src/domain/oauth/consent.ts';
import { gatewayForSuite, gatewayForTest } from '../support/gateway.ts';
import { testClock } from '../support/installation.ts';
import { lastMailTo, tokenIn } from '../support/mail.ts';
import { bearer, signedInUser } from '../support/users.ts';
import {
  approvedApp,
  CALLBACK,
  CHALLENGE,
  failure,
  legacyApp,
  post,
  register,
  statusFor,
  VERIFIER,
} from './support.ts';

const BAD_CODE = failure(400, 'invalid_grant', 'code_invalid_or_expired');
const BAD_REFRESH = failure(400, 'invalid_grant', 'invalid_refresh_token');
const BAD_SECRET = failure(401, 'invalid_client', 'invalid_client_credentials');
const BAD_GRANT_TYPE = failure(400, 'invalid_request', "grant_type must be 'authorization_code' or 'refresh_token'");

const gateway = gatewayForSuite({ clock: testClock('2027-01-01T00:00:00Z') });

const send = (type: string, body: string) =>
  gateway.request('/v2/auth/oauth2/token', { method: 'POST', headers: { 'content-type': type }, body });
const fiftyAtOnce = (use) => Promise.all(Array.from({ length: 50 }, use));

describe.each(['CONFIDENTIAL', 'PUBLIC'])('a %s client', (type) => {
  it('exchanges a code, then refreshes with the same scopes', async () => {
    const app = await approvedApp(gateway, { type });
    const first = await app.tokens();
    const { body: second } = await app.refresh(first, { scope: 'BOOKING_WRITE' });
    for (const tokens of [first, second]) {
      const secrets = { access_token: expect.any(String), refresh_token: expect.any(String) };
      expect(tokens).toEqual({ ...secrets, token_type: 'bearer', expires_in: 1800, scope: 'PROFILE_READ' });
      expect(await statusFor(gateway, tokens)).toBe(200);
    }
  });

  it('gets one success out of 50 simultaneous uses of a code', async () => {
    const app = await approvedApp(gateway, { type });
    const code = await app.code();
    const answers = await fiftyAtOnce(() => app.exchange(code));
    expect(answers.filter(({ status }) => status !== 200)).toEqual(Array(49).fill(BAD_CODE));
  });

  it('gets one success out of 50 simultaneous uses of a refresh token, and keeps its grant', async () => {
    const app = await approvedApp(gateway, { type });
    const tokens = await app.tokens();
    const answers = await fiftyAtOnce(() => app.refresh(tokens));
    expect(answers.filter(({ status }) => status !== 200)).toEqual(Array(49).fill(BAD_REFRESH));
    expect((await app.refresh(answers.find(({ status }) => status === 200).body)).status).toBe(200);
  });
});

describe('the token endpoint', () => {
  it.each([
    [{ client_id: undefined, grant_type: undefined }, failure(400, 'invalid_request', 'client_id is required')],
    [{ grant_type: 'password' }, BAD_GRANT_TYPE],
    [{ grant_type: undefined }, BAD_GRANT_TYPE],
    [{ client_id: 'nobody\0' }, failure(401, 'invalid_client', 'client_not_found')],
    [{ client_secret: 'wrong' }, BAD_SECRET],
    [{ client_secret: undefined }, BAD_SECRET],
    [{ code: '' }, failure(400, 'invalid_request', 'code is required')],
    [{ code: '\0' }, BAD_CODE],
    [{ redirect_uri: undefined }, failure(400, 'invalid_request', 'redirect_uri is required')],
    [{ redirect_uri: `${CALLBACK}/2` }, BAD_CODE],
    [{ code_verifier: VERIFIER }, BAD_CODE],
    [{ grant_type: 'refresh_token', refresh_token: 'malformed' }, BAD_REFRESH],
  ])('refuses %j, and leaves the code usable', async (parameters, expected) => {
    const app = await approvedApp(gateway, { redirectUris: [CALLBACK, `${CALLBACK}/2`] });
    const code = await app.code();
    expect(await app.exchange(code, parameters)).toEqual(expected);
    expect((await app.exchange(code)).status).toBe(200);
  });

  it.each(['CONFIDENTIAL', 'PUBLIC'])('holds a %s client to its challenge', async (type) => {
    const app = await approvedApp(gateway, { type });
    const code = await app.code(app.owner, { code_challenge: CHALLENGE });
    for (const code_verifier of [undefined, CHALLENGE])
      expect(await app.exchange(code, { code_verifier })).toEqual(BAD_CODE);
    expect((await app.exchange(code, { code_verifier: VERIFIER })).status).toBe(200);
  });

  it('takes JSON, and forbids caching', async () => {
    const app = await approvedApp(gateway);
    const { refresh_token } = await app.tokens();
    const body = { grant_type: 'refresh_token', refresh_token, client_id: app.clientId, client_secret: app.secret };
    const { status, headers } = await send('application/json', JSON.stringify(body));
    expect([status, headers.get('cache-control'), headers.get('access-control-allow-origin')]).toEqual([
      200,
      'no-store',
      '*',
    ]);
  });

  it.each([
    ['application/json', '{"client_id":'],
    ['application/json', '{"client_id":["a"]}'],
    ['application/json', 'null'],
    ['application/x-www-form-urlencoded', 'client_id=a&client_id=b'],
    ['text/plain', 'client_id=a'],
    ['application/xml', '<client/>'],
  ])('answers invalid_request to the %s body %s', async (type, body) => {
    const response = await send(type, body);
    expect([response.status, (await response.json()).error]).toEqual([400, 'invalid_request']);
  });

  it('names a parameter that is repeated', async () => {
    const response = await send('application/x-www-form-urlencoded', 'client_id=a&code=b&code=c');
    expect((await response.json()).error_description).toBe('code must be given once, as text');
  });

  it('takes form-encoded credentials as HTTP Basic', async () => {
    const app = await legacyApp(gateway);
    const grant = { grant_type: 'refresh_token', refresh_token: (await app.tokens()).refresh_token };
    const basic = (secret) => ({ authorization: `Basic ${btoa(`${app.clientId}:${encodeURIComponent(secret)}`)}` });
    expect(await post(gateway, 'token', grant, basic('wrong'))).toEqual(BAD_SECRET);
    expect((await post(gateway, 'token', { ...grant, client_id: 'other' }, basic(app.secret))).status).toBe(400);
    expect((await post(gateway, 'token', grant, basic(app.secret))).status).toBe(200);
  });

  it("keeps each client from using, seeing or revoking what is another's", async () => {
    const [app, other] = [await approvedApp(gateway), await approvedApp(gateway)];
    const tokens = await app.tokens();
    expect(await other.exchange(await app.code())).toEqual(BAD_CODE);
    expect(await other.refresh(tokens)).toEqual(BAD_REFRESH);
    for (const token of [tokens.access_token, tokens.refresh_token]) {
      expect(await other.introspect(token)).toEqual({ active: false });
      await other.revoke(token);
      expect((await app.introspect(token)).active).toBe(true);
    }
  });
});

describe('reuse', () => {
  it('of a code revokes all that came from it, however late', async () => {
    const app = await approvedApp(gateway);
    const code = await app.code();
    const { body: first } = await app.exchange(code);
    gateway.clock.advance(DAY);
    const { body: second } = await app.refresh(first);
    expect(await app.exchange(code)).toEqual(BAD_CODE);
    expect(await statusFor(gateway, second)).toBe(401);
    expect(await app.refresh(second)).toEqual(BAD_REFRESH);
  });

  it('of a refresh token only fails for 10 seconds, and after that revokes the grant', async () => {
    const app = await approvedApp(gateway);
    const first = await app.tokens();
    const { body: second } = await app.refresh(first);
    for (const [wait, status] of [
      [10 * SECOND, 200],
      [1, 401],
    ]) {
      gateway.clock.advance(wait);
      expect(await app.refresh(first)).toEqual(BAD_REFRESH);
      expect(await statusFor(gateway, second)).toBe(status);
    }
    expect(await app.refresh(second)).toEqual(BAD_REFRESH);
  });
});

describe('lifetimes', () => {
  it.each([
    ['a code', 10 * MINUTE, (app) => app.code(), async (app, code) => (await app.exchange(code)).status],
    ['an access token', 30 * MINUTE, (app) => app.tokens(), (_, tokens) => statusFor(gateway, tokens)],
    ['a refresh token', 30 * DAY, (app) => app.tokens(), async (app, tokens) => (await app.refresh(tokens)).status],
  ])('%s lasts %i ms', async (_, lifetime, issue, use) => {
    const app = await approvedApp(gateway);
    const [early, late] = [await issue(app), await issue(app)];
    gateway.clock.advance(lifetime - 1);
    expect(await use(app, early)).toBe(200);
    gateway.clock.advance(1);
    expect([400, 401]).toContain(await use(app, late));
  });

  it('end with a sweep of just the expired rows, none of which ever held a secret', async () => {
    const gateway = await gatewayForTest();
    const app = await approvedApp(gateway);
    const rowsOf = (table) => gateway.domain.oauth.store.db.selectFrom(`oauth_${table}`).selectAll().execute();
    const stored = () => Promise.all(['grants', 'access_tokens', 'refresh_tokens', 'secrets'].map(rowsOf));
    const [code, tokens] = [await app.code(), await app.tokens()];
    const text = JSON.stringify([await stored(), gateway.logs]);
    for (const secret of [code, tokens.access_token, tokens.refresh_token, app.secret])
      expect(text).not.toContain(secret);

    for (const [wait, counts] of [
      [0, [2, 1, 1, 1]],
      [DAY, [1, 0, 1, 1]],
      [30 * DAY, [0, 0, 0, 1]],
    ]) {
      gateway.clock.advance(wait);
      await gateway.runJobs();
      expect((await stored()).map(({ length }) => length)).toEqual(counts);
    }
  });

  it("end when an unverified account's password is reset, with its clients and whatever was under way", async () => {
    const { accounts, oauth } = gateway.domain;
    const app = await approvedApp(gateway);
    const squatter = await signedInUser(gateway, { verified: false });
    const tokens = await app.tokens(squatter);
    await register(gateway, squatter);
    const caller = { session: await accounts.lookUpSession(squatter.token, gateway.clock.now()) };
    await gateway.data(`mutation { passwordResetSend(email: "${squatter.email}") { userErrors { message } } }`);
    const input = `{ token: "${tokenIn(await lastMailTo(gateway, squatter.email))}", password: "the real owner's" }`;
    await gateway.data(`mutation { passwordReset(input: ${input}) { userErrors { message } } }`);
    expect(await app.refresh(tokens)).toEqual(BAD_REFRESH);

    const late = { name: 'Late', type: 'PUBLIC', redirectUris: [CALLBACK], scopes: ['PROFILE_READ'] };
    await expect(registerClient(oauth, caller, late)).rejects.toThrow('session has ended');
    await expect(allowAuthorization(oauth, caller, app.query())).rejects.toThrow('session has ended');
    const { token } = await accounts.store.write((tx) => startSession(accounts, tx, squatter.id));
    const left = '{ viewer { oauthClients { totalCount } authorizedApps { totalCount } } }';
    expect((await gateway.data(left, {}, bearer(token))).viewer).toEqual({
      oauthClients: { totalCount: 0 },
      authorizedApps: { totalCount: 0 },
    });
  });

  it("end with the account of the user, and with that of the client's owner", async () => {
    const app = await approvedApp(gateway);
    const user = await signedInUser(gateway);
    const [own, others] = [await app.tokens(user), await app.tokens(await signedInUser(gateway))];
    const leave = ({ headers }) => gateway.data('mutation { userDelete { userErrors { message } } }', {}, headers);
    await leave(user);
    expect(await app.refresh(own)).toEqual(BAD_REFRESH);
    expect(await statusFor(gateway, others)).toBe(200);
    await leave(app.owner);
    expect(await statusFor(gateway, others)).toBe(401);
  });
});

describe('introspection and revocation', () => {
  it('describe live tokens of both kinds, and no used one', async () => {
    const app = await approvedApp(gateway);
    const tokens = await app.tokens();
    const iat = Math.floor(gateway.clock.now() / SECOND);
    const facts = {
      active: true,
      scope: 'PROFILE_READ',
      client_id: app.clientId,
      sub: `${app.owner.id}`,
      iss: gateway.url,
      iat,
    };
    expect(await app.introspect(tokens.access_token)).toEqual({ ...facts, token_type: 'bearer', exp: iat + 1800 });
    expect(await app.introspect(tokens.refresh_token)).toEqual({ ...facts, exp: iat + 30 * 86_400 });
    await app.refresh(tokens);
    expect(await app.introspect(tokens.refresh_token)).toEqual({ active: false });
  });

  it('end an access token alone, and a refresh token with its grant', async () => {
    const app = await approvedApp(gateway);
    const first = await app.tokens();
    await app.revoke(first.access_token);
    expect(await statusFor(gateway, first)).toBe(401);
    const { body: second } = await app.refresh(first);
    expect(await statusFor(gateway, second)).toBe(200);
    await app.revoke(second.refresh_token);
    expect(await statusFor(gateway, second)).toBe(401);
    expect((await app.revoke('unknown')).status).toBe(200);
  });

  it.each(['introspect', 'revoke'])("need the client's secret at /%s", async (endpoint) => {
    const app = await approvedApp(gateway);
    const token = (await app.tokens()).access_token;
    expect(await post(gateway, endpoint, { client_id: app.clientId, token })).toEqual(BAD_SECRET);
  });
});
