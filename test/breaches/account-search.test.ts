import * as hibp from 'hibp';
import { beforeAll, describe, expect, test } from 'vitest';
import { assignPlan } from '../../src/domain/accounts/subscriptions.ts';
import { operator } from '../../src/domain/caller.ts';
import { DAY } from '../../src/domain/clock.ts';
import { AccountExposureDocument } from '../generated/graphql.ts';
import { legacyApp } from '../oauth/support.ts';
import { BREACHES, loadAccounts, loadCatalogue, loadLogins, loadPaste, searcher } from '../support/breaches.ts';
import { importBreaches } from '../support/catalogue.ts';
import { errorsOf, gatewayForSuite, gatewayForTest } from '../support/gateway.ts';
import { bearer, signedInUser } from '../support/users.ts';

const ANN = 'ann@firm.example';
const TEST_KEY = { 'svc-api-key': '0'.repeat(32) };
const KEYED_PATHS = [
  `breachedaccount/${ANN}`,
  `pasteaccount/${ANN}`,
  `stealerlogsbyemail/${ANN}`,
  'breacheddomain/firm.example',
  'stealerlogsbyemaildomain/firm.example',
  'stealerlogsbywebsitedomain/firm.example',
  'subscribeddomains',
  'subscription/status',
];
const OWN_EXPOSURE = '{ viewer { exposure { breaches { name } pastes { pasteId } stealerWebsites } } }';

async function loadAnn(gateway) {
  await loadCatalogue(gateway);
  for (const breach of ['Shop', 'Clinic', 'Rumour']) await loadAccounts(gateway, breach, [ANN]);
  await loadLogins(gateway, [`https://zoo.example/:${ANN}:x`, `https://firm.example/:${ANN}:x`]);
  await loadPaste(gateway, 'old', `${ANN} bo@firm.example`, '--title', 'Old', '--date', '2019-05-01');
}

describe('with accounts loaded', () => {
  const gateway = gatewayForSuite();
  let user: Awaited<ReturnType<typeof searcher>>;
  beforeAll(async () => {
    await loadAnn(gateway);
    await loadAccounts(gateway, 'Forum', ['José+x@Bücher.example', '+44 (20) 7946-0000', 'Night_Owl']);
    await loadPaste(gateway, 'undated', ANN);
    await loadPaste(gateway, 'new', ANN, '--date', '2021-02-03T05:05:06+01:00');
    user = await searcher(gateway, { domains: ['firm.example'] });
  });

  test('a search names the breaches by title, without the sensitive ones', async () => {
    expect(await user.get(`breachedaccount/${ANN}`)).toEqual({
      status: 200,
      body: [{ Name: 'Logs' }, { Name: 'Rumour' }, { Name: 'Shop' }],
    });
    expect(await user.breachesOf(ANN, '?IncludeUnverified=false')).toEqual(['Logs', 'Shop']);
    expect(await user.breachesOf(ANN, '?Domain=clinic.example')).toBe(404);
    expect((await user.get(`BreachedAccount/${ANN}/?truncateResponse=false&Domain=SHOP.example`)).body).toEqual([
      BREACHES.Shop,
    ]);
  });

  test.each([
    ' JOSÉ+X@bücher.example ',
    'jose\u0301+x@xn--bcher-kva.example',
    '442079460000',
    '+44 20 7946 0000',
    'NIGHT_owl',
  ])('an account matches when it is spelled %j', async (account) =>
    expect(await user.breachesOf(account)).toEqual(['Forum']),
  );

  test.each([
    ['bo@firm.example', 404],
    ['an@firm.example', 404],
    ['firm.example ann', 404],
    ['', 400],
    [' ', 400],
    ['a\0b', 400],
    ['a'.repeat(321), 400],
  ])('a search for %j answers %i', async (account, status) => expect(await user.breachesOf(account)).toBe(status));

  test('pastes come newest first, and one without a title has no Title', async () => {
    expect((await user.get(`pasteaccount/${ANN}`)).body).toEqual([
      { Source: 'Pastebin', Id: 'new', Date: '2021-02-03T04:05:06Z', EmailCount: 1 },
      { Source: 'Pastebin', Id: 'old', Title: 'Old', Date: '2019-05-01T00:00:00Z', EmailCount: 2 },
      { Source: 'Pastebin', Id: 'undated', Date: null, EmailCount: 1 },
    ]);
    expect((await user.get('pasteaccount/cy@firm.example')).status).toBe(404);
  });

  test.each(KEYED_PATHS)(
    '%s needs a valid key, a plan and a user agent, and is closed to other sites',
    async (path) => {
      const get = (headers) => gateway.get(`/api/v3/${path}`, headers);
      const denied = (fault) => ({ status: 401, body: `Access denied due to ${fault} svc-api-key.` });
      expect(await get(user.headers)).toEqual(denied('missing'));
      expect(await get({ 'svc-api-key': 'short' })).toEqual(denied('improperly formed'));
      expect(await get(TEST_KEY)).toEqual(denied('invalid'));
      expect((await get((await searcher(gateway, { plan: null })).keyed)).status).toBe(403);
      expect((await get({ ...user.keyed, 'user-agent': '' })).status).toBe(403);
      const { status, headers } = await gateway.request(`/api/v3/${path}`, {
        headers: { ...user.keyed, origin: 'https://site.example' },
      });
      expect([status, headers.get('access-control-allow-origin'), headers.get('cache-control')]).toEqual([
        200,
        null,
        'no-store',
      ]);
    },
  );

  test('AccountExposure needs a key, and a session will not do', async () => {
    expect((await gateway.data(AccountExposureDocument, { account: ANN }, user.keyed)).exposure).toEqual({
      breaches: ['Logs', 'Rumour', 'Shop'].map((name) => ({ name, title: name })),
      pastes: ['new', 'old', 'undated'].map((pasteId) => ({ source: 'Pastebin', pasteId })),
    });
    expect(errorsOf(await gateway.graphql(AccountExposureDocument, { account: ANN }, user.headers))).toEqual([
      { code: 'UNAUTHENTICATED', message: 'Access denied due to missing svc-api-key.' },
    ]);
  });

  test('an OAuth token reads nothing, even a legacy one of a user who may', async () => {
    const headers = bearer((await (await legacyApp(gateway)).tokens(user)).access_token);
    for (const path of KEYED_PATHS) expect((await gateway.get(`/api/v3/${path}`, headers)).status, path).toBe(401);
    const fields = [
      `exposure(account: "${ANN}")`,
      'domainExposure(domain: "firm.example")',
      'stealerLogsByEmailDomain(domain: "firm.example")',
      'stealerLogsByWebsiteDomain(domain: "firm.example")',
      'subscribedDomains',
      'subscriptionStatus',
    ];
    for (const field of fields) {
      const result = await gateway.graphql(`{ ${field} { __typename } }`, {}, headers);
      expect(errorsOf(result), field).toMatchObject([{ code: 'UNAUTHENTICATED' }]);
    }
    expect(await gateway.data(OWN_EXPOSURE, {}, headers)).toEqual({ viewer: null });
  });

  test('stealer logs by email need a plan that has them, and proof of the exact domain', async () => {
    const path = `stealerlogsbyemail/${ANN}`;
    expect((await user.get(path)).body).toEqual(['firm.example', 'zoo.example']);
    expect((await user.get('stealerlogsbyemail/an@firm.example')).status).toBe(404);
    expect((await user.get('stealerlogsbyemail/ann@sub.firm.example')).status).toBe(403);
    expect((await user.get('stealerlogsbyemail/ann')).status).toBe(400);
    for (const other of [await searcher(gateway), await searcher(gateway, { plan: 4, domains: ['firm.example'] })]) {
      expect((await other.get(path)).status).toBe(403);
      const { data } = await gateway.graphql(`{ exposure(account: "${ANN}") { stealerWebsites } }`, {}, other.keyed);
      expect(data).toEqual({ exposure: { stealerWebsites: null } });
    }
  });

  test('each distinct account of a query spends a search, from the budget that REST draws on', async () => {
    const limited = await searcher(gateway, { plan: 2 });
    const aliases = (account) =>
      `{ ${Array.from({ length: 49 }, (_, n) => `a${n}: exposure(account: "${account(n)}") { breaches { name } pastes { source } }`)} }`;
    await gateway.data(
      aliases((n) => (n % 2 ? ANN : ANN.toUpperCase())),
      {},
      limited.keyed,
    );
    await gateway.data(
      aliases((n) => `user${n}`),
      {},
      limited.keyed,
    );
    const response = await gateway.request(`/api/v3/pasteaccount/${ANN}`, { headers: limited.keyed });
    const message = `Rate limit is exceeded. Try again in ${response.headers.get('retry-after')} seconds.`;
    expect([response.status, await response.json()]).toEqual([429, { statusCode: 429, message }]);
  });

  test('viewers see their own sensitive breaches with no plan, but only once their address is verified', async () => {
    const claimant = await signedInUser(gateway, { email: ANN, verified: false });
    expect(await gateway.data(OWN_EXPOSURE, {}, claimant.headers)).toEqual({ viewer: { exposure: null } });
    const ann = await signedInUser(gateway, { email: ANN });
    expect((await gateway.data(OWN_EXPOSURE, {}, ann.headers)).viewer.exposure).toEqual({
      breaches: ['Clinic', 'Logs', 'Rumour', 'Shop'].map((name) => ({ name })),
      pastes: ['new', 'old', 'undated'].map((pasteId) => ({ pasteId })),
      stealerWebsites: ['firm.example', 'zoo.example'],
    });
  });

  test('the keyed functions of the hibp client work with a base URL and a key', async () => {
    const options = { baseUrl: `${gateway.url}/api/v3`, apiKey: user.key };
    expect(await hibp.breachedAccount(ANN, { ...options, truncate: false, includeUnverified: false })).toEqual([
      BREACHES.Logs,
      BREACHES.Shop,
    ]);
    expect(await hibp.search('bo@firm.example', options)).toMatchObject({ breaches: null, pastes: [{ Id: 'old' }] });
    expect(await hibp.pasteAccount(ANN, options)).toHaveLength(3);
    expect(await hibp.breachedDomain('firm.example', options)).toEqual({ ann: ['Clinic', 'Logs', 'Rumour', 'Shop'] });
    expect(await hibp.stealerLogsByEmail(ANN, options)).toEqual(['firm.example', 'zoo.example']);
    expect(await hibp.stealerLogsByEmailDomain('firm.example', options)).toEqual({
      ann: ['firm.example', 'zoo.example'],
    });
    expect(await hibp.stealerLogsByWebsiteDomain('firm.example', options)).toEqual([ANN]);
    expect(await hibp.subscribedDomains(options)).toMatchObject([{ DomainName: 'firm.example', PwnCount: 1 }]);
    expect(await hibp.subscriptionStatus(options)).toEqual({
      SubscriptionName: 'Pwned 5',
      Description: expect.any(String),
      SubscribedUntil: expect.stringMatching(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d$/),
      Rpm: 1000,
      DomainSearchMaxBreachedAccounts: 2_147_483_647,
      IncludesStealerLogs: true,
    });
  });
});

describe('with nothing loaded', () => {
  const gateway = gatewayForSuite({ env: { HEXGATE_TEST_DOMAIN: 'tests.example' } });
  const found = async (path) => {
    const { status, body } = await gateway.get(`/api/v3/${path}`, TEST_KEY);
    expect([200, 404]).toContain(status);
    return status === 200 ? body : [];
  };

  test.each([
    ['account-exists', ['plain'], 1],
    ['multiple-breaches', ['plain', 'plain', 'plain'], 0],
    ['not-active-and-active-breach', ['plain'], 0],
    ['not-active-breach', [], 0],
    ['opt-out', [], 0],
    ['opt-out-breach', [], 0],
    ['paste-sensitive-breach', [], 1],
    ['permanent-opt-out', [], 0],
    ['sensitive-and-other-breaches', ['plain', 'plain'], 0],
    ['sensitive-breach', [], 0],
    ['spam-list-only', ['IsSpamList'], 0],
    ['spam-list-and-others', ['plain', 'plain', 'IsSpamList'], 0],
    ['subscription-free-and-other-breaches', ['plain', 'plain', 'IsSubscriptionFree'], 0],
    ['stealer-log', ['IsStealerLog'], 0],
    ['subscription-free-breach', ['IsSubscriptionFree'], 0],
    ['unverified-breach', ['unverified'], 0],
  ])('a test key sees the test account %s', async (alias, kinds, pastes) => {
    const breaches = await found(`breachedaccount/${alias}@tests.example?truncateResponse=false`);
    const flags = ['IsSpamList', 'IsSubscriptionFree', 'IsStealerLog', 'IsSensitive'];
    expect(
      breaches.map((breach) => flags.find((flag) => breach[flag]) ?? (breach.IsVerified ? 'plain' : 'unverified')),
    ).toEqual(kinds);
    for (const breach of breaches) expect(await found(`breach/${breach.Name}`)).toEqual(breach);
    expect(await found(`pasteaccount/${alias}@tests.example`)).toHaveLength(pastes);
    expect(await found(`stealerlogsbyemail/${alias}@tests.example`)).toHaveLength(alias === 'stealer-log' ? 1 : 0);
  });

  test('the invented breaches stay out of the catalogue', async () => {
    expect([await found('breaches'), await found('dataclasses'), await found('latestbreach')]).toEqual([[], [], []]);
  });

  test('no search outside the test accounts says that anyone is safe', async () => {
    const user = await searcher(gateway, { domains: ['firm.example'] });
    for (const path of KEYED_PATHS.slice(0, 6)) {
      expect(await user.get(path)).toMatchObject({
        status: 503,
        body: { message: expect.stringContaining('hexgate import accounts') },
      });
    }
    expect(errorsOf(await gateway.graphql(OWN_EXPOSURE, {}, user.headers))).toMatchObject([{ code: 'NOT_LOADED' }]);
    expect(await user.breachesOf('account-exists@tests.example')).toEqual(['TestShop']);
  });
});

test('a website means the same with `www.`, and takes proof of the domain itself', async () => {
  const gateway = await gatewayForTest();
  await loadCatalogue(gateway);
  await loadLogins(gateway, ['https://www.firm.example/:a@zoo.example:x']);
  const search = async (proved) =>
    (await searcher(gateway, { domains: [proved] })).get('stealerlogsbywebsitedomain/www.firm.example');
  expect((await search('firm.example')).body).toEqual(['a@zoo.example']);
  expect((await search('www.firm.example')).status).toBe(403);
});

describe('what is withdrawn', () => {
  async function expectNoTraceOfAnn(gateway, paths) {
    const ann = await searcher(gateway, { email: ANN, domains: ['firm.example'] });
    for (const path of paths) expect((await ann.get(path)).status, path).toBe(404);
    return (await gateway.data(OWN_EXPOSURE, {}, ann.headers)).viewer.exposure;
  }

  test('an account that opted out is in no search, also after later imports', async () => {
    const gateway = await gatewayForTest();
    await loadAnn(gateway);
    expect(await gateway.run(['opt-out', 'ann@firm'])).toBe('The username has opted out.');
    expect(await gateway.run(['opt-out', ' Ann Lee <ANN@firm.example>'])).toBe('The email address has opted out.');
    await loadAnn(gateway);
    expect(await loadAccounts(gateway, 'Forum', [ANN])).toContain('1 left out, having opted out.');
    expect(await expectNoTraceOfAnn(gateway, KEYED_PATHS.slice(0, 6))).toEqual({
      breaches: [],
      pastes: [],
      stealerWebsites: [],
    });
  });

  test('the list of those who opted out names nobody', async () => {
    const gateway = await gatewayForTest();
    await gateway.run(['opt-out', 'reticent@firm.example']);
    const rows = await gateway.domain.breaches.store.db.selectFrom('breach_opt_outs').selectAll().execute();
    expect(rows).toEqual([{ digest: expect.stringMatching(/^[0-9a-f]{64}$/) }]);
  });

  test('a retired breach yields no accounts anywhere, and takes no more', async () => {
    const gateway = await gatewayForTest();
    await loadAnn(gateway);
    await importBreaches(
      gateway,
      Object.values(BREACHES).map((breach) => ({ ...breach, IsRetired: true })),
    );
    const paths = KEYED_PATHS.slice(0, 6).filter((path) => !path.startsWith('paste'));
    expect(await expectNoTraceOfAnn(gateway, paths)).toMatchObject({ breaches: [], stealerWebsites: [] });
    const { stderr } = await gateway.cli(['import', 'accounts', '-', '--breach', 'shop'], { stdin: ANN });
    expect(stderr).toContain('Shop is retired, so it takes no accounts.');
  });

  test('a catalogue clears a sensitive flag only when the operator says so', async () => {
    const gateway = await gatewayForTest();
    await loadCatalogue(gateway);
    await loadAccounts(gateway, 'Clinic', [ANN]);
    const user = await searcher(gateway);
    const cleared = [{ ...BREACHES.Clinic, IsSensitive: false }];
    expect(await importBreaches(gateway, cleared)).toContain('Clinic stays sensitive or retired.');
    expect(await user.breachesOf(ANN)).toBe(404);
    await gateway.run(['import', 'breaches', '-', '--clear-flags'], JSON.stringify(cleared));
    expect(await user.breachesOf(ANN)).toEqual(['Clinic']);
  });

  test('a lapsed plan searches nothing', async () => {
    const gateway = await gatewayForTest();
    const user = await searcher(gateway, { plan: null });
    await assignPlan(gateway.domain.accounts, operator, { userId: user.id, level: 1 });
    expect((await user.get('subscription/status')).body).toMatchObject({
      Rpm: 10,
      DomainSearchMaxBreachedAccounts: 25,
    });
    gateway.clock.advance(367 * DAY);
    expect(await user.breachesOf(ANN)).toBe(403);
  });
});
