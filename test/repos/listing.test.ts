import { beforeAll, describe, expect, test } from 'vitest';
import { PublicLookupsDocument } from '../generated/graphql.ts';
import { importBreaches, publishedBreach } from '../support/catalogue.ts';
import { errorsOf, gatewayForSuite, gatewayForTest } from '../support/gateway.ts';
import { importRepos, list, listed, namesByCursor, namesIn, PAGE, ROOMY } from './samples.ts';

const LIST = [
  listed(1, 'ada/voted', { upvote_count: 99, stars: 1, language: 'C++', description: 'A tool', submitted_by: 'ada' }),
  listed(2, 'ada/starred', { upvote_count: 9, stars: 500, language: 'C' }),
  listed(3, 'bob/twin-a', { upvote_count: 9, stars: 5, language: 'C++' }),
  listed(4, 'bob/twin-b', { upvote_count: 9, stars: 5 }),
  listed(5, 'cy/younger', { created_at: '2026-01-01 12:29:00' }),
  listed(6, 'cy/youngest', { created_at: '2026-01-01 12:31:00' }),
  listed(7, 'cy/boosted', { created_at: '2020-01-01 00:00:00', is_boosted: true }),
];

describe('a loaded list', () => {
  const gateway = gatewayForSuite({ env: ROOMY });
  beforeAll(() => importRepos(gateway, LIST));

  test('gives back the fields that it was given', async () => {
    expect(await gateway.get('/API/v1/Repos/?Sort=TOP&LIMIT=2')).toEqual({
      status: 200,
      body: { data: LIST.slice(0, 2), meta: { total: 7, limit: 2, offset: 0 } },
    });
  });

  test.each([
    ['trending', ['boosted', 'voted', 'youngest', 'twin-b', 'twin-a', 'starred', 'younger']],
    ['new', ['youngest', 'younger', 'twin-b', 'twin-a', 'starred', 'voted', 'boosted']],
    ['top', ['voted', 'starred', 'twin-b', 'twin-a', 'boosted', 'youngest', 'younger']],
  ])('sorts by %s, by offset and by cursor', async (sort, names) => {
    expect(await namesIn(gateway, { sort })).toEqual(names);
    expect(await namesIn(gateway, { sort, offset: 3, limit: 2 })).toEqual(names.slice(3, 5));
    expect(await namesByCursor(gateway, { sort: sort.toUpperCase(), first: 1 })).toEqual(names);
  });

  test.each([
    ['', 30, 0],
    ['sort=best&limit=many&offset=', 30, 0],
    ['limit=0&offset=-4', 1, 0],
    ['limit=1e9&offset=2.7', 100, 2],
    ['limit=5&limit=6&search=+&language=', 5, 0],
    [`offset=${'9'.repeat(400)}`, 30, Number.MAX_SAFE_INTEGER],
  ])('takes the nearest usable values for query %#, and shows them', async (query, limit, offset) => {
    const { data, meta } = await list(gateway, query);
    expect(meta).toEqual({ total: 7, limit, offset });
    expect(data).toEqual((await list(gateway, { sort: 'trending' })).data.slice(offset, offset + limit));
  });

  test.each([
    [{ language: 'c++' }, ['voted', 'twin-a']],
    [{ language: ' C ' }, ['starred']],
    [{ language: 'C++', search: 'BOB' }, ['twin-a']],
    [{ language: 'Cobol' }, []],
    [{ language: '\0' }, []],
    [{ search: 'a\0' }, []],
    [{ search: 'ada\nvoted' }, []],
  ])('filters by %j', async (filter, names) => {
    const { data, meta } = await list(gateway, { sort: 'top', ...filter });
    expect([data.map((repo) => repo.name), meta.total]).toEqual([names, names.length]);
  });

  test('refuses a search over the limit, and a cursor from another order', async () => {
    expect(await gateway.get(`/api/v1/repos?search=${'x'.repeat(501)}`)).toEqual({
      status: 400,
      body: { error: '`search` can have at most 500 characters.' },
    });
    const { endCursor } = (await gateway.data(PAGE, { sort: 'TOP', first: 1 })).repos.pageInfo;
    expect(errorsOf(await gateway.graphql(PAGE, { sort: 'TRENDING', after: endCursor }))).toEqual([
      { code: 'INVALID_INPUT', message: '`after` must be an `endCursor` from the same list in the same order.' },
    ]);
  });

  test('PublicLookups answers from four services', async () => {
    await importBreaches(gateway, [publishedBreach('Zoo')]);
    await gateway.run(['import', 'passwords', '-', '--plain'], 'password\n');
    const address = `0:${'ab'.repeat(32)}`;
    const variables = { breach: 'zoo', prefix: '5BAA6', address, search: 'twin' };
    expect(await gateway.data(PublicLookupsDocument, variables)).toMatchObject({
      breach: { name: 'Zoo' },
      passwordRange: [{ suffix: '1E4C9B93F3F0682250B6CF8331B7EE68FD8', count: 1 }],
      detectAddress: { rawForm: address },
      repos: {
        totalCount: 2,
        nodes: [
          { owner: 'bob', name: 'twin-b', stars: 5, language: null },
          { owner: 'bob', name: 'twin-a', stars: 5, language: 'C++' },
        ],
        pageInfo: { hasNextPage: false },
      },
    });
  });
});

test('REST and GraphQL draw on 60 requests a minute, and aliases cost nothing more', async () => {
  const gateway = await gatewayForTest();
  const remaining = async () => (await gateway.request('/api/v1/repos')).headers.get('x-ratelimit-remaining');
  expect(await remaining()).toBe('59');
  await gateway.data('{ a: repos { totalCount } b: repos(sort: NEW) { totalCount } }');
  for (let left = 57; left >= 0; left--) expect(await remaining()).toBe(String(left));

  const refusal = await gateway.request('/api/v1/repos');
  expect([refusal.status, await refusal.json()]).toEqual([429, { error: 'Rate limit exceeded' }]);
  expect(refusal.headers.get('x-ratelimit-remaining')).toBe('0');
  expect(Number(refusal.headers.get('retry-after'))).toBeGreaterThan(0);
  expect(errorsOf(await gateway.graphql(PAGE))).toEqual([{ code: 'RATE_LIMITED', message: 'Rate limit exceeded' }]);
});

test('pages on any site may call it, without cookies', async () => {
  const gateway = await gatewayForTest();
  const { status, headers } = await gateway.request('/api/v1/repos', { headers: { origin: 'https://site.example' } });
  const granted = ['origin', 'credentials'].map((name) => headers.get(`access-control-allow-${name}`));
  expect([status, granted]).toEqual([200, ['*', null]]);
});
