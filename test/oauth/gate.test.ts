import { createPublicKey, verify } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { json, text } from 'node:stream/consumers';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { gatewayForSuite, gatewayForTest } from '../support/gateway.ts';
import { freePort } from '../support/installation.ts';
import { bearer, signedInUser } from '../support/users.ts';
import { approvedApp, legacyApp } from './support.ts';

const OPERATIONS = parse(readFileSync(new URL('platform-operations.tsv', import.meta.url)), {
  delimiter: '\t',
  columns: true,
});
const SCOPES = [...new Set(OPERATIONS.map(({ scope }) => scope))].filter((scope) => scope !== 'PUBLIC');

/** Echoes each request, unless the query tells it to do something else. */
const backend = createServer(async (incoming, response) => {
  const { method, url, headers } = incoming;
  if (url.endsWith('?hang')) return;
  if (url.endsWith('?drop')) return response.destroy();
  if (url.endsWith('?stream')) return incoming.pipe(response);
  const body = await text(incoming);
  const own = { 'set-cookie': 'a=b', 'access-control-allow-credentials': 'true', 'x-backend': 'yes' };
  response.writeHead(url.endsWith('?busy') ? 503 : 202, own).end(JSON.stringify({ method, url, headers, body }));
}).listen(0, '127.0.0.1');
await once(backend, 'listening');
afterAll(() => void backend.close().closeAllConnections());

const platformUrl = `http://127.0.0.1:${backend.address().port}/base`;
const gateway = gatewayForSuite({ env: { HEXGATE_PLATFORM_URL: platformUrl } });

let app: Awaited<ReturnType<typeof approvedApp>>;
beforeAll(async () => {
  app = await approvedApp(gateway, { scopes: SCOPES });
});

const holding = async (scopes: string[], user = app.owner) =>
  bearer((await app.tokens(user, { scope: scopes.join(' ') })).access_token);

/** Unlike `fetch`, this sends the path and the headers exactly as given. */
async function call(method: string, path: string, headers = {}, body?: string) {
  const typed = body === undefined ? headers : { 'content-type': 'application/json', ...headers };
  const [response] = await once(request(gateway.url, { method, path, headers: typed }).end(body), 'response');
  const answer = await text(response);
  return { status: response.statusCode, headers: response.headers, seen: answer && JSON.parse(answer) };
}

/** What a backend does to learn who is calling. */
async function verifiedClaims({ headers }) {
  const [header, claims, signature] = headers['hexgate-identity'].split('.');
  const { keys } = (await gateway.get('/.well-known/jwks.json')).body;
  const key = createPublicKey({ key: keys[0], format: 'jwk' });
  expect(verify(null, Buffer.from(`${header}.${claims}`), key, Buffer.from(signature, 'base64url'))).toBe(true);
  return JSON.parse(Buffer.from(claims, 'base64url').toString());
}

describe('the table of operations', () => {
  it('has the 48 scopes that the server announces', async () => {
    const { body } = await gateway.get('/.well-known/oauth-authorization-server');
    expect(body.scopes_supported.toSorted()).toEqual(SCOPES.toSorted());
    expect(SCOPES).toHaveLength(48);
  });

  it.each(['PUBLIC', ...SCOPES])('opens those of %s to it, and to nothing else', async (scope) => {
    const isPublic = scope === 'PUBLIC';
    const granting = SCOPES.filter((held) => held === scope || held === scope.replace(/^TEAM_/, 'ORG_'));
    const right = await Promise.all(granting.map((held) => holding([held])));
    const others = await holding(SCOPES.filter((held) => !granting.includes(held)));

    for (const { method, path: template, body_scope } of OPERATIONS.filter((row) => row.scope === scope)) {
      const path = template.replace(/:\w+/g, 'Ab7');
      const body =
        method === 'GET' || method === 'DELETE' ? undefined : JSON.stringify({ scope: body_scope || undefined });
      for (const headers of isPublic ? [{}, others] : right) {
        const { status, seen } = await call(method, path, headers, body);
        if (scope.startsWith('PROFILE_')) expect([200, 204], `${method} ${path}`).toContain(status);
        else expect(seen).toMatchObject({ method, url: `/base${path}`, body: body ?? '' });
      }
      if (isPublic) continue;
      const refusals = [await call(method, path, others, body), await call(method, path, {}, body)];
      expect(
        refusals.map(({ status }) => status),
        `${method} ${path}`,
      ).toEqual([403, 401]);
    }
  });

  it('leaves every other path to legacy tokens', async () => {
    const legacy = bearer((await (await legacyApp(gateway)).tokens()).access_token);
    for (const [method, path] of [
      ['GET', '/v2/bookings/Ab7'],
      ['PUT', '/v2/me'],
    ]) {
      expect((await call(method, path)).status).toBe(401);
      expect((await call(method, path, await holding(SCOPES))).status).toBe(403);
      expect(await verifiedClaims((await call(method, path, legacy)).seen)).toMatchObject({ legacy: true, method });
    }
    expect((await call('GET', '/v2/webhooks', legacy)).status).toBe(202);
  });

  it('treats HEAD as GET, and refuses a bad token even where none is needed', async () => {
    expect((await call('HEAD', '/v2/bookings', await holding(['BOOKING_READ']))).status).toBe(202);
    expect((await call('HEAD', '/v2/bookings')).status).toBe(401);
    expect((await call('GET', '/v2/slots', bearer('expired'))).status).toBe(401);
  });
});

describe('the path that is checked is the path that is forwarded', () => {
  it.each(['me', 'ME', '%6de', 'me/'])("so teams/%s is never a team's id", async (spelling) => {
    const path = `/V2/Organizations/1/teams/${spelling}`;
    expect((await call('GET', path, await holding(['TEAM_PROFILE_READ']))).status).toBe(403);
    expect((await call('GET', path, await holding(['ORG_PROFILE_READ']))).seen.url).toBe(
      '/base/v2/organizations/1/teams/me',
    );
  });

  it.each(['..', '%2e%2E', '.', '', 'a%2Fb', 'a%5Cb', 'a\\b', 'a;b', '%252e', 'a%00', 'a%3Fb', 'a%20', '%zz'])(
    'so the segment "%s" is refused',
    async (segment) => {
      expect((await call('POST', `/v2/bookings/${segment}/cancel`)).status).toBe(400);
    },
  );

  it('with any value in it, and the query as it came', async () => {
    const faithful = fc.asyncProperty(fc.string({ unit: fc.constantFrom(...'aZ0é@:+=.%/;?# ') }), async (value) => {
      const { status, seen } = await call('POST', `/v2/bookings/${encodeURIComponent(value)}/cancel?Q=%zz&a=1&a=2`);
      if (status === 400) return void expect(value).toMatch(/[%/;?# ]|^\.*$/);
      const [, sent] = /^\/base\/v2\/bookings\/([^/]+)\/cancel\?Q=%zz&a=1&a=2$/.exec(seen.url);
      expect(decodeURIComponent(sent)).toBe(value);
    });
    await fc.assert(faithful);
  });

  it('and so is the scope in an insights body', async () => {
    const headers = await holding(['INSIGHTS_READ']);
    const ask = (body, more = {}) => call('POST', '/v2/Insights/bookings/members', { ...headers, ...more }, body);
    const { seen } = await ask('{"scope":"org","scope":"user"}', { 'content-type': 'text/plain' });
    expect([seen.body, seen.headers['content-type']]).toEqual(['{"scope":"user"}', 'application/json']);
    for (const body of [undefined, '{', '{}', '{"scope":["user"]}', '{"scope":"user","Scope":"org"}']) {
      expect((await ask(body)).status).toBe(400);
    }
  });
});

describe('the backend', () => {
  it('is told who calls, under a signature, and sees no credential and nothing forged', async () => {
    const forged = [
      'hexgate-identity',
      'hexgate_identity',
      'x-forwarded-for',
      'x-http-method-override',
      'x-original-url',
      'cookie',
      'x-api-key',
    ];
    const headers = { ...Object.fromEntries(forged.map((name) => [name, 'forged'])), 'cal-api-version': '2024-08-13' };
    const { seen } = await call('GET', '/v2/teams/4', { ...headers, ...(await holding(['ORG_PROFILE_READ'])) });
    expect(JSON.stringify(seen.headers)).not.toMatch(/forged|Bearer/);
    expect(seen.headers['cal-api-version']).toBe('2024-08-13');
    const claims = await verifiedClaims(seen);
    expect(claims).toEqual({
      ...{ iss: gateway.url, aud: platformUrl, iat: expect.any(Number), exp: claims.iat + 60 },
      ...{ method: 'GET', path: '/v2/teams/4', operation: '/v2/teams/:teamId' },
      ...{ sub: `${app.owner.id}`, email: app.owner.email, client_id: app.clientId, scope: 'ORG_PROFILE_READ' },
    });
  });

  it('gets no user for an anonymous call, and no email that is unverified', async () => {
    expect(await verifiedClaims((await call('GET', '/v2/slots')).seen)).not.toHaveProperty('sub');
    const headers = await holding(['BOOKING_READ'], await signedInUser(gateway, { verified: false }));
    expect(await verifiedClaims((await call('GET', '/v2/slots', headers)).seen)).not.toHaveProperty('email');
  });

  it('answers with its own status and headers, but cannot set cookies or run scripts on our origin', async () => {
    const { status, headers } = await call('GET', '/v2/slots?busy');
    expect(status).toBe(503);
    expect(headers).toMatchObject({ 'x-backend': 'yes', 'content-security-policy': "sandbox; default-src 'none'" });
    expect(Object.keys(headers).join()).not.toMatch(/set-cookie|allow-credentials/);
  });

  it('starts to answer before the request has ended, whatever its size', async () => {
    const outgoing = request(`${gateway.url}/v2/bookings?stream`, { method: 'POST' });
    outgoing.write('["');
    const [response] = await once(outgoing, 'response');
    outgoing.end(`${'x'.repeat(3e6)}"]`);
    expect((await json(response))[0]).toHaveLength(3e6);
  });

  it.each([
    [503, 'HEXGATE_PLATFORM_URL', 'unset', async () => ''],
    [502, 'cannot be reached', 'down', async () => `http://127.0.0.1:${await freePort()}`],
    [502, 'cannot be reached', 'drop', async () => platformUrl],
    [504, 'did not answer in time', 'hang', async () => platformUrl],
  ])('gives %i with "%s" in the case %s', async (status, words, query, url) => {
    const other = await gatewayForTest({
      env: { HEXGATE_PLATFORM_URL: await url(), HEXGATE_PLATFORM_TIMEOUT_SECONDS: status === 504 ? '1' : '30' },
    });
    expect(await other.get(`/v2/slots?${query}`)).toMatchObject({
      status,
      body: { status: 'error', error: { message: expect.stringContaining(words) } },
    });
    expect((await other.get('/v2/bookings')).status).toBe(401);
  });

  it('can rely on one key for every installation that has the same secret', async () => {
    const keysOf = async (env) => (await (await gatewayForTest({ env })).get('/.well-known/jwks.json')).body;
    const env = { HEXGATE_PLATFORM_SECRET: 's'.repeat(32) };
    expect(await keysOf(env)).toEqual(await keysOf(env));
    expect(await keysOf({})).not.toEqual((await gateway.get('/.well-known/jwks.json')).body);
  });
});
