import { gzipSync } from 'node:zlib';
import * as hibp from 'hibp';
import { beforeAll, describe, expect, test } from 'vitest';
import { importCatalogue } from '../../src/domain/breaches/import-catalogue.ts';
import { operator } from '../../src/domain/caller.ts';
import { CatalogueDocument, LatestBreachDocument } from '../generated/graphql.ts';
import { importBreaches, publishedBreach } from '../support/catalogue.ts';
import { errorsOf, gatewayForSuite, gatewayForTest } from '../support/gateway.ts';

const IN_TITLE_ORDER = [
  publishedBreach('Eight', { Title: '8tracks', Domain: '', PwnCount: 3_000_000_000 }),
  publishedBreach('Abc', { Title: 'abc', Domain: 'Shared.example', DataClasses: ['IP addresses', 'Names'] }),
  publishedBreach('A-Z', { IsSpamList: true, Domain: 'shared.example', AddedDate: '2020-06-02T00:00:00Z' }),
  publishedBreach('Eclair', { Title: 'Éclair', IsRetired: true, Attribution: 'A research group' }),
  publishedBreach('Zoo', { IsSensitive: true }),
];
const [eight, abc, az, eclair] = IN_TITLE_ORDER;

describe('a loaded catalogue', () => {
  const gateway = gatewayForSuite();
  beforeAll(() => importBreaches(gateway, IN_TITLE_ORDER.toReversed()));

  test('lists every breach by title, ignoring case, accents and hyphens', async () => {
    expect(await gateway.get('/api/v3/breaches')).toEqual({ status: 200, body: IN_TITLE_ORDER });
  });

  test.each([
    ['?Domain=SHARED.example', [abc, az]],
    ['?domain=shared.example&ISSPAMLIST=False', [abc]],
    ['/?IsSpamList=true', [az]],
    ['?Domain=nowhere.example', []],
    ['?Domain=&IsSpamList=', IN_TITLE_ORDER],
    ['?', IN_TITLE_ORDER],
  ])('filters by %s', async (query, body) => {
    expect(await gateway.get(`/API/v3/Breaches${query}`)).toEqual({ status: 200, body });
  });

  test('finds a breach by its name in any case, the latest one, and the data classes', async () => {
    expect((await gateway.get('/api/v3/breach/ECLAIR')).body).toEqual(eclair);
    expect((await gateway.get('/api/v3/latestbreach')).body).toEqual(az);
    expect((await gateway.get('/api/v3/dataclasses')).body).toEqual([
      'Email addresses',
      'IP addresses',
      'Names',
      'Passwords',
    ]);
  });

  test.each([
    ['/api/v3/breach/Nope', {}, 404, 'No breach has that name.'],
    ['/api/v3/breaches?IsSpamList=maybe', {}, 400, 'IsSpamList must be true or false.'],
    ['/api/v3/breaches', { 'user-agent': '' }, 403, 'Send a user-agent header that names your app.'],
    ['/api/v3/breach/%zz', {}, 400, 'The path is malformed or too long.'],
    ['/api/v4/breaches', {}, 404, 'No such path.'],
  ])('refuses %s %o', async (path, headers, status, message) => {
    expect(await gateway.get(path, headers)).toEqual({ status, body: { statusCode: status, message } });
  });

  test('is searched by a part of a title, a name or a domain', async () => {
    const found = async (search) =>
      (await gateway.data(`{ breaches(search: "${search}") { nodes { name } } }`)).breaches.nodes.map(
        ({ name }) => name,
      );
    expect([await found('ÉCL'), await found('eigh'), await found('shared.'), await found('%')]).toEqual([
      ['Eclair'],
      ['Eight'],
      ['Abc', 'A-Z'],
      [],
    ]);
  });

  test('is open to pages on any site', async () => {
    const { headers } = await gateway.request('/api/v3/breaches', { headers: { origin: 'https://site.example' } });
    expect(headers.get('access-control-allow-origin')).toBe('*');
    expect(headers.get('access-control-allow-credentials')).toBeNull();
  });

  test('is read by the hibp client', async () => {
    const options = { baseUrl: `${gateway.url}/api/v3` };
    expect(await hibp.breaches({ ...options, domain: 'shared.example' })).toEqual([abc, az]);
    expect(await hibp.breach('Eight', options)).toEqual(eight);
    expect(await hibp.breach('Nope', options)).toBeNull();
    expect(await hibp.dataClasses(options)).toContain('Names');
  });

  test('answers LatestBreach and Catalogue', async () => {
    expect(await gateway.data(LatestBreachDocument)).toEqual({ latestBreach: { name: 'A-Z' } });
    const { breaches } = await gateway.data(CatalogueDocument);
    expect(breaches.totalCount).toBe(5);
    expect(breaches.nodes[0]).toEqual({
      name: 'Eight',
      title: '8tracks',
      domain: null,
      breachDate: '2020-03-01',
      pwnCount: 3_000_000_000,
      dataClasses: ['Email addresses', 'Passwords'],
    });
  });

  test('pages by cursor', async () => {
    const query =
      'query($after: String) { breaches(first: 3, after: $after) { nodes { name } pageInfo { hasNextPage endCursor } } }';
    const { breaches: first } = await gateway.data(query);
    const { breaches: second } = await gateway.data(query, { after: first.pageInfo.endCursor });
    expect([...first.nodes, ...second.nodes].map(({ name }) => name)).toEqual(IN_TITLE_ORDER.map(({ Name }) => Name));
    expect([first.pageInfo.hasNextPage, second.pageInfo.hasNextPage]).toEqual([true, false]);
    expect(errorsOf(await gateway.graphql(query, { after: 'junk' }))).toEqual([
      { code: 'INVALID_INPUT', message: '`after` must be an `endCursor` from the same list in the same order.' },
    ]);
  });
});

describe('import breaches', () => {
  test('counts what it added, changed and skipped, and can be repeated', async () => {
    const gateway = await gatewayForTest();
    await importBreaches(gateway, [eight, abc]);
    const file = [
      eight,
      { ...abc, PwnCount: 7 },
      az,
      { ...eclair, BreachDate: '1/2/2020' },
      az,
      publishedBreach('B', { Title: 'abc' }),
    ];
    expect((await importBreaches(gateway, file)).split('\n')).toEqual([
      '1 added, 1 changed, 1 unchanged, 3 skipped',
      '  entry 4: BreachDate: expected a date as YYYY-MM-DD',
      '  entry 5: Name: repeats entry 3',
      '  entry 6: Title: belongs to the breach Abc',
    ]);
    expect(await importBreaches(gateway, file)).toMatch(/^0 added, 0 changed, 3 unchanged, 3 skipped/);
    expect((await gateway.get('/api/v3/breaches')).body).toEqual([eight, { ...abc, PwnCount: 7 }, az]);
  });

  test('takes gzip, a byte order mark, times to the minute, and attributes that are missing or unknown', async () => {
    const gateway = await gatewayForTest();
    const sparse = {
      ...eight,
      AddedDate: '2020-06-01T10:30Z',
      Attribution: undefined,
      IsStealerLog: undefined,
      IsNew: 1,
    };
    await gateway.run([
      'import',
      'breaches',
      await gateway.file('a.gz', gzipSync(`\uFEFF${JSON.stringify([sparse])}`)),
    ]);
    expect((await gateway.get('/api/v3/breaches')).body).toEqual([eight]);
  });

  test.each(['2020-06-01', '2020-06-01 00:00:00', '2020-06-01T02:00:00+0200', '2020-05-31 19:00:00-05'])(
    'takes the time %s, and attribute names in any style',
    async (time) => {
      const gateway = await gatewayForTest();
      const { AddedDate, IsSensitive, IsRetired, ...rest } = eight;
      await importBreaches(gateway, [{ ...rest, addedDate: time, is_sensitive: true, isretired: true }]);
      expect((await gateway.get('/api/v3/breaches')).body).toEqual([
        { ...eight, AddedDate: '2020-06-01T00:00:00Z', IsSensitive: true, IsRetired: true },
      ]);
    },
  );

  test('keeps a flag that was set while another catalogue was being loaded', async () => {
    const gateway = await gatewayForTest();
    const load = (value) => importCatalogue(gateway.domain.breaches, operator, [{ place: 'entry 1', value }]);
    await Promise.all([load({ ...eight, IsSensitive: true }), load(eight)]);
    expect((await gateway.get('/api/v3/breaches')).body).toEqual([{ ...eight, IsSensitive: true }]);
  });

  test.each([
    ['a CSV file', 'user,hunter2\n', 'Standard input is not valid JSON. Nothing was changed.'],
    [
      'other JSON',
      '[{"id": 1}]',
      'This is not a breach catalogue (entry 1: Name: Invalid input: expected string, received undefined)',
    ],
    ['an empty list', '[]', 'This is not a breach catalogue (it has no records)'],
    ['UTF-16', Buffer.from('\uFEFF[]', 'utf16le'), 'Standard input is not UTF-8 text.'],
    ['a cut archive', gzipSync(JSON.stringify([eight])).subarray(0, -9), 'is a damaged or incomplete gzip archive'],
  ])('refuses %s and says why', async (_, stdin, message) => {
    const gateway = await gatewayForTest();
    const { code, stderr } = await gateway.cli(['import', 'breaches', '-'], { stdin });
    expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining(message) });
    expect((await gateway.get('/api/v3/breaches')).body).toEqual([]);
  });
});
