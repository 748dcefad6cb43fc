import { beforeAll, describe, expect, test } from 'vitest';
import { MINUTE, SECOND } from '../../src/domain/clock.ts';
import { AccountExposureDocument } from '../generated/graphql.ts';
import { loadAccounts, loadCatalogue, loadLogins, loadPaste, searcher } from '../support/breaches.ts';
import { importBreaches, publishedBreach } from '../support/catalogue.ts';
import { errorsOf, gatewayForSuite } from '../support/gateway.ts';
import { sentMail } from '../support/mail.ts';
import { signedInUser } from '../support/users.ts';
import { frontOf, json } from './front.ts';

const origin = gatewayForSuite();
const setUp = (env = {}) => frontOf(origin, 'BREACHES', env);
const ANN = 'ann+a@corp.example';
const SEARCH = `/api/v3/breachedaccount/${ANN}`;
const OWN_EXPOSURE = '{ viewer { exposure { breaches { name } } } }';
let owner: Awaited<ReturnType<typeof searcher>>;
let small: typeof owner;

beforeAll(async () => {
  await loadCatalogue(origin);
  await loadAccounts(origin, 'Shop', [
    ANN,
    'bob@corp.example',
    '__proto__@corp.example',
    '7@corp.example',
    'eve@other.example',
  ]);
  for (const breach of ['Clinic', 'Rumour']) await loadAccounts(origin, breach, [ANN]);
  await loadLogins(origin, [`https://shop.example/login:${ANN}:secret`]);
  await loadPaste(origin, 'p1', ANN, '--title', 'Dump', '--date', '2024-03-01T09:30:00Z');
  await loadPaste(origin, 'p2', ANN);
  owner = await searcher(origin, { domains: ['corp.example', 'shop.example'] });
  small = await searcher(origin, { plan: 3 });
});

const PATHS = [
  'breaches breaches?domain=shop.example breaches?IsSpamList=true breach/shop breach/nope latestbreach dataclasses',
  'breachedaccount/_ breachedaccount/_?truncateResponse=false&IncludeUnverified=false breachedaccount/_?domain=shop.example',
  'breachedaccount/nobody breachedaccount/multiple-breaches@integration-tests.example pasteaccount/_ pasteaccount/a@b.example',
  'stealerlogsbyemail/_ stealerlogsbyemaildomain/corp.example stealerlogsbywebsitedomain/shop.example',
  'breacheddomain/corp.example breacheddomain/shop.example breacheddomain/other.example subscribeddomains subscription/status',
]
  .flatMap((line) => line.split(' '))
  .map((end) => `/api/v3/${end.replace('_', ANN)}`);

test.each([
  ['a key with every right', () => ({ 'hibp-api-key': owner.key })],
  ['a key with few', () => small.keyed],
  ['a test key', () => ({ 'svc-api-key': '0'.repeat(32) })],
  ['a malformed key', () => ({ 'svc-api-key': 'nonsense' })],
  ['no key', () => ({})],
])("with %s, every path gives the origin's answer", async (_, headers) => {
  const { front } = await setUp();
  for (const path of PATHS) expect(await front.get(path, headers()), path).toEqual(await origin.get(path, headers()));
});

test("the graph gives the origin's answers, page by page", async () => {
  const { front } = await setUp();
  const ALIASES = `query($after: String) { domainExposure(domain: "corp.example") {
    aliases(first: 2, after: $after) { totalCount nodes { alias breaches { title } } pageInfo { hasNextPage endCursor } }
  } }`;
  const first = await front.data(ALIASES, {}, owner.keyed);
  const after = first.domainExposure.aliases.pageInfo.endCursor;
  expect(first).toEqual(await origin.data(ALIASES, {}, owner.keyed));
  for (const [document, variables] of [
    [ALIASES, { after }],
    [AccountExposureDocument, { account: ANN }],
  ]) {
    expect(await front.data(document, variables, owner.keyed)).toEqual(
      await origin.data(document, variables, owner.keyed),
    );
  }
});

describe('a keyed search', () => {
  test('carries the key in both spellings and no other credential, and asks only for what is selected', async () => {
    const { proxy, front } = await setUp();
    const { headers } = await signedInUser(front);
    const query = `{ a: exposure(account: "${ANN}") { pastes { source } } b: exposure(account: " ${ANN}") { pastes { title } } }`;
    await front.data(query, {}, { ...headers, ...owner.keyed, cookie: 'a=b' });
    expect(proxy.calls).toMatchObject([
      {
        path: '/api/v3/pasteaccount/ann%2Ba%40corp.example',
        headers: { 'svc-api-key': owner.key, 'hibp-api-key': owner.key },
      },
    ]);
    expect(proxy.calls[0].headers).not.toHaveProperty('authorization');
    expect(proxy.calls[0].headers).not.toHaveProperty('cookie');
  });

  test('is never cached, nor merged across keys', async () => {
    const { proxy, front } = await setUp();
    Object.assign(proxy, { delayMs: 50, headers: { 'cache-control': 'public, max-age=600' } });
    const keys = [owner.key, small.key, '1'.repeat(32)];
    const statuses = () =>
      Promise.all(keys.map(async (key) => (await front.get(SEARCH, { 'svc-api-key': key })).status));
    expect([...(await statuses()), ...(await statuses())]).toEqual([200, 200, 401, 200, 200, 401]);
    expect(proxy.calls).toHaveLength(6);
  });

  test('passes a 429 on, and holds back that key alone', async () => {
    const { proxy, front } = await setUp();
    proxy.fault = () => ({ status: 429, headers: { 'retry-after': '7' } });
    await front.get(SEARCH, small.keyed);
    proxy.fault = () => undefined;
    front.clock.advance(2 * SECOND);
    const held = await front.request(SEARCH, { headers: small.keyed });
    expect([held.status, held.headers.get('retry-after'), proxy.calls.length]).toEqual([429, '5', 1]);
    expect(await held.json()).toEqual({ statusCode: 429, message: 'Rate limit is exceeded. Try again in 5 seconds.' });
    expect((await front.get(SEARCH, owner.keyed)).status).toBe(200);
  });

  test('of a kind that the upstream has no data for pauses nothing', async () => {
    const { proxy, front } = await setUp();
    proxy.fault = ({ path }) => (path.includes('pasteaccount') ? { status: 503 } : undefined);
    for (let count = 0; count < 6; count++) await front.get(`/api/v3/pasteaccount/${ANN}`, owner.keyed);
    expect([(await front.get(SEARCH, owner.keyed)).status, proxy.calls.length]).toEqual([200, 7]);
  });

  test.each([{ status: 500 }, 'drop'])('that keeps failing with %j pauses its own key alone', async (fault) => {
    const { proxy, front } = await setUp();
    proxy.fault = () => fault;
    for (let count = 0; count < 5; count++) await front.get(SEARCH, small.keyed);
    proxy.fault = () => undefined;
    const held = await front.request(SEARCH, { headers: small.keyed });
    expect([held.status, held.headers.get('retry-after')]).toEqual([502, '5']);
    expect((await front.get(SEARCH, owner.keyed)).status).toBe(200);
  });

  const page = (status: number) => ({ status, headers: { 'content-type': 'text/html' }, body: '<html>' });
  test.each([
    ['an error', () => ({ status: 503 })],
    ['an answer of another kind', () => json({})],
    ['a server on which every path is a 404', () => ({ status: 404 })],
    ["a proxy's 404 page", ({ path }) => (path.includes('account') ? page(404) : undefined)],
    ["a firewall's challenge", () => page(403)],
  ])('takes %s for a failure, never for "not pwned", and logs neither account nor key', async (_, fault) => {
    const { proxy, front } = await setUp();
    proxy.fault = fault;
    expect((await front.get(SEARCH, owner.keyed)).status).toBe(502);
    const result = await front.graphql(AccountExposureDocument, { account: ANN }, owner.keyed);
    expect(result.data).toEqual({ exposure: { breaches: null, pastes: null } });
    expect(JSON.stringify([front.logs, result])).not.toMatch(new RegExp(`corp|${owner.key}`));
  });

  test('resolves a breach that is newer than the kept catalogue', async () => {
    const { proxy, front } = await setUp();
    proxy.rewrite = (body, path) => (path.endsWith('/breaches') ? [] : body);
    expect(await front.get('/api/v3/breacheddomain/corp.example', owner.keyed)).toEqual(
      await owner.get('breacheddomain/corp.example'),
    );
  });
});

test('what an upstream cannot supply says so', async () => {
  const { front } = await setUp();
  const { headers } = await signedInUser(front, { plan: 5 });
  for (const query of [OWN_EXPOSURE, '{ subscribedDomains { name } }']) {
    expect(errorsOf(await front.graphql(query, {}, headers))).toMatchObject([{ code: 'UNSUPPORTED' }]);
  }
  expect(await front.data('{ domainExposure(domain: "corp.example") { isCut } }', {}, owner.keyed)).toEqual({
    domainExposure: { isCut: null },
  });
  expect(await front.cli(['opt-out', ANN])).toMatchObject({ code: 1, stderr: expect.stringContaining('upstream') });
});

describe("the operator's key", () => {
  const withKey = () => setUp({ HEXGATE_BREACHES_UPSTREAM_KEY: owner.key });

  test("serves a user's own verified address a few times a minute, and nothing else", async () => {
    const { proxy, front } = await withKey();
    const unverified = await signedInUser(front, { email: 'bob@corp.example', verified: false });
    expect(await front.data(OWN_EXPOSURE, {}, unverified.headers)).toEqual({ viewer: { exposure: null } });
    const { headers } = await signedInUser(front, { email: ANN, plan: 5 });
    expect((await front.get(SEARCH, headers)).status).toBe(401);
    expect(errorsOf(await front.graphql(AccountExposureDocument, { account: ANN }, headers))).toHaveLength(1);
    expect(proxy.calls).toEqual([]);

    for (let count = 0; count < 5; count++) {
      const { viewer } = await front.data(OWN_EXPOSURE, {}, headers);
      expect(viewer.exposure.breaches.map(({ name }) => name)).toEqual(['Logs', 'Rumour', 'Shop']);
    }
    expect(errorsOf(await front.graphql(OWN_EXPOSURE, {}, headers))).toMatchObject([{ code: 'RATE_LIMITED' }]);
  });

  test('does not tell a user to sign in when it is refused', async () => {
    const { front } = await setUp({ HEXGATE_BREACHES_UPSTREAM_KEY: '1'.repeat(32) });
    expect(errorsOf(await front.graphql(OWN_EXPOSURE, {}, (await signedInUser(front)).headers))).toEqual([
      { code: 'UPSTREAM_FAILED', message: "The breach upstream does not accept the operator's key." },
    ]);
  });

  test('mails the watchers of its domains once about a new breach, though its accounts come later', async () => {
    const { proxy, front, paths } = await withKey();
    const watcher = await searcher(front, { domains: ['corp.example', 'shop.example'] });
    await searcher(front, { domains: ['other.example'] });
    await front.data(
      'mutation { domainAdd(domain: "corp.example") { domain { name } } }',
      {},
      (await signedInUser(front)).headers,
    );
    async function mailsAfterAWhile() {
      front.clock.advance(60 * MINUTE);
      await front.runJobs();
      return (await sentMail(front)).filter(({ subject }) => subject.includes('breach'));
    }

    expect(await mailsAfterAWhile()).toEqual([]);
    expect(paths()).toEqual(['/api/v3/breaches']);
    await importBreaches(origin, [publishedBreach('Fresh')]);
    expect(await mailsAfterAWhile()).toEqual([]);
    await loadAccounts(origin, 'Fresh', [ANN, 'cy@corp.example', 'eve@other.example']);
    proxy.fault = ({ path }) => (path.includes('breacheddomain') ? { status: 500 } : undefined);
    await expect(mailsAfterAWhile()).rejects.toThrow('status 500');
    proxy.fault = () => undefined;

    const mail = {
      to: watcher.email,
      subject: 'A new breach touches corp.example',
      text: expect.stringContaining('"Fresh" holds 2 addresses'),
    };
    for (let hour = 0; hour < 4; hour++) expect(await mailsAfterAWhile()).toEqual([mail]);
    expect(paths().join()).not.toContain('other.example');
  });
});
