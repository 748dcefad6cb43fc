import { buildClientSchema, getIntrospectionQuery } from 'graphql';
import { expect, test } from 'vitest';
import { nameServerForTest } from '../support/breaches.ts';
import { bearer, keyFor, signedInUser } from '../support/users.ts';
import { badGraphqlRequests } from './support/bad-graphql.ts';
import { asHeader, badRestRequests } from './support/bad-rest.ts';
import { spoil } from './support/bad-values.ts';
import { USER_AGENT } from './support/client.ts';
import { type Dice, diceFor, inParallel } from './support/dice.ts';
import { Ledger } from './support/ledger.ts';
import { APP, setScene } from './support/scene.ts';
import { ENGINES, type Server, type Site, siteForTest } from './support/site.ts';
import { SIZES } from './support/sizes.ts';

/** Each batch has new credentials, because the requests use up their quotas. */
const BATCH = 1000;
const HEADERS = [
  'authorization',
  'cookie',
  'svc-api-key',
  'accept',
  'accept-encoding',
  'origin',
  'if-none-match',
  'x-forwarded-for',
  'x-request-id',
];
const SCOPES = ['PROFILE_READ', 'PROFILE_WRITE'];

/** Those of an administrator who owns something of every kind. */
async function newCredentials(site: Site, server: Server) {
  const { user, leaver, key } = await site.withDomain(async (holder) => {
    const user = await signedInUser(holder, { admin: true, plan: 5 });
    return { user, leaver: await signedInUser(holder), key: await keyFor(holder, user, { feed: true }) };
  });
  const app = {
    clientId: 'spare',
    name: 'Spare',
    owner: user.email,
    secret: 'a-secret',
    redirectUris: [APP.redirect_uri],
    scopes: SCOPES,
  };
  await site.run(['import', 'oauth-clients', '-'], JSON.stringify([app, { ...app, clientId: `of-${user.id}` }]));
  await site.run(['domain', 'verify', 'victims.example', '--user', user.email]);
  const client = { ...APP, client_id: `of-${user.id}` };
  const allow = 'mutation ($request: String!) { answer: oauthAuthorizationAllow(request: $request) { redirectTo } }';
  const request = `${new URLSearchParams({ ...client, scope: SCOPES.join(' ') })}`;
  const code = new URL((await server.data(allow, { request }, user.headers)).answer.redirectTo).searchParams.get(
    'code',
  );
  const { body } = await server.post('/v2/auth/oauth2/token', { ...client, grant_type: 'authorization_code', code });
  return { leaver, session: { ...user.headers, 'svc-api-key': key }, token: bearer(body.access_token) };
}

function headersFor(dice: Dice, { session, token }) {
  const spoilt = dice.roll(10) === 0 && {
    [dice.pick(HEADERS)]: asHeader(spoil(dice, dice.pick(['Bearer hgs_', 'Basic ', '*/*']))),
  };
  return {
    'x-forwarded-for': `10.0.${dice.roll(256)}.${dice.roll(256)}`,
    ...dice.pick([{}, token, session, session, session]),
    ...spoilt,
  };
}

/** A subscription is read no further than its first bytes. */
async function answerTo({ pool }: Server, request) {
  const { statusCode, headers, body } = await pool.request(request);
  if (!headers['content-type']?.includes('event-stream')) return { status: statusCode, text: await body.text() };
  for await (const chunk of body) return { status: statusCode, text: String(chunk) };
}

test.each(ENGINES)(`${SIZES.badRequests} bad requests cause no fault on %s`, async (engine) => {
  const site = await siteForTest(engine, {
    HEXGATE_TRUST_PROXY: '127.0.0.1',
    HEXGATE_DNS_SERVERS: (await nameServerForTest()).address,
  });
  const ledger = new Ledger(await setScene(site), { pauseMs: 500 });
  await site.run(['import', 'repos', '-'], 'url,stars\nhttps://code.example/spare/tool,1');
  const server = await site.serve();
  const makers = [
    ...badRestRequests((await server.get('/openapi.json')).body),
    ...badGraphqlRequests(buildClientSchema(await server.data(getIntrospectionQuery()))),
  ];
  const statuses = new Set<number>();
  const faults = new Map<number, string>();

  await ledger.during(server, async () => {
    for (let first = 0; first < SIZES.badRequests; first += BATCH) {
      const credentials = await newCredentials(site, server);
      await inParallel(BATCH, 8, async (offset) => {
        const dice = diceFor(`request ${first + offset}`);
        const maker = (first + offset) % makers.length;
        const request = makers[maker](dice);
        Object.assign(request.headers, USER_AGENT, headersFor(dice, credentials));
        if (request.body?.includes('userDelete')) Object.assign(request.headers, credentials.leaver.headers);
        const { status, text } = await answerTo(server, request).catch((error) => ({
          status: 500,
          text: String(error),
        }));
        statuses.add(status);
        if (status === 500 || /INTERNAL_SERVER_ERROR|store cannot be used/.test(text)) {
          const body = String(request.body ?? '').replace(/__typename[^"]*/, '…');
          faults.set(
            maker,
            `${request.method} ${request.path.slice(0, 200)} ${body.slice(0, 400)} → ${text.slice(0, 100)}`,
          );
        }
      });
    }
  });
  const errors = new Set(
    server.logs.filter((line) => line.includes('"err"')).map((line) => JSON.parse(line).err.stack?.slice(0, 400)),
  );
  expect({ faults: [...faults.values()], errors }).toEqual({ faults: [], errors: new Set() });
  expect([...statuses]).toEqual(expect.arrayContaining([200, 400, 401, 404]));
  expect(ledger.outcomes).toEqual(new Set(['ok']));
  await ledger.verify(server);
});
