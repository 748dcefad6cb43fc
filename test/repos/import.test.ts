import { Readable } from 'node:stream';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readJsonObjects } from '../../src/feeds/json-objects.ts';
import { gatewayForSuite, gatewayForTest } from '../support/gateway.ts';
import { testClock } from '../support/installation.ts';
import { importRepos, list, listed, namesIn, ROOMY } from './samples.ts';

const options = { env: ROOMY, clock: testClock('2026-01-01T00:00:00Z') };
const json = JSON.stringify;
const facts = { description: 'Says "hi", {twice}', stars: 1234, language: 'Go' };
const { description, stars, language } = facts;

const fromApi = (name, isPrivate = false) => ({
  id: 9_000_000_000,
  full_name: `ada/${name}`,
  url: `https://api.github.com/repos/ada/${name}`,
  owner: { login: 'ada', id: 5 },
  private: isPrivate,
  created_at: '2011-01-26T19:01:12Z',
  stargazers_count: stars,
  description,
  language,
});
const [open, secret] = [fromApi('tool'), fromApi('secret', true)];
const fromSearch = (fullName, visibility) => ({ fullName, visibility, stargazersCount: stars, description, language });
const fromList = (name, isPrivate) => ({
  id: 'R_kgDOabc',
  name,
  owner: { login: 'ada' },
  isPrivate,
  stargazerCount: stars,
  primaryLanguage: { name: language },
  description,
});

test.each([
  ["GitHub's API", json([open, secret], null, 2)],
  ["GitHub's search API, paginated", json({ total_count: 2, items: [open] }) + json({ items: [secret] })],
  ['pages one after another', `${json([open])}${json([secret])}[]`],
  ['pages in an array', json([[open], [secret]])],
  ['an object to a line', `${json(open)}\r\n${json(secret)}\r\n`],
  ['gh search repos', json([fromSearch('ada/tool', 'public'), fromSearch('ada/secret', 'INTERNAL')])],
  ['gh repo list', json([fromList('tool', false), fromList('secret', true)])],
  ['a flag in snake case', json([open, { ...secret, private: undefined, is_private: true }])],
  [
    'a spreadsheet',
    '[Draft] list\n\nOwner;Repo Name;Stars;Language;Private;Description\nada;tool;1.234;Go;FALSE;"Says ""hi"", {twice}"\nada;secret;;;yes',
  ],
])('%s gives the public repository, and again changes nothing', async (_, content) => {
  const gateway = await gatewayForTest(options);
  expect(await importRepos(gateway, content)).toMatch(/^1 added, 0 changed, 0 unchanged, 1 skipped\n.*: is private$/);
  expect(await importRepos(gateway, content)).toMatch(/^0 added, 0 changed, 1 unchanged, 1 skipped/);
  expect((await list(gateway)).data).toEqual([listed(1, 'ada/tool', facts)]);
});

test.each([
  { nameWithOwner: 'ada/tool' },
  { fullName: 'ada/tool', language },
  { name: 'tool', url: 'https://github.com/ada/tool', description },
  { name: 'tool', owner: { login: 'ada' } },
])('%j may be a private one from gh, and needs the word of the operator', async (entry) => {
  const gateway = await gatewayForTest(options);
  const stdin = json([entry]);
  expect((await gateway.cli(['import', 'repos', '-'], { stdin })).stderr).toContain('may be private: add isPrivate');
  expect(await gateway.run(['import', 'repos', '-', '--public'], stdin)).toMatch(/^1 added/);
});

test("this API's own list keeps ids and votes, and only an id that is taken is replaced", async () => {
  const gateway = await gatewayForTest(options);
  await importRepos(gateway, 'repo\nfirst/here');
  const kept = listed(2, 'bob/kept', { upvote_count: 7, submitted_by: 'bob', is_boosted: true });
  const { repo_url, ...rest } = kept;
  expect(await importRepos(gateway, [listed(1, 'cy/moved'), { ...rest, github_url: repo_url }])).toBe(
    '2 added, 0 changed, 0 unchanged, 0 skipped\n1 got a new id, because theirs belongs to another repository.',
  );
  expect((await list(gateway)).data).toEqual([kept, listed(3, 'cy/moved'), listed(1, 'first/here')]);
});

test('a later file changes what it states, keeps the rest, and lowers no votes', async () => {
  const gateway = await gatewayForTest(options);
  await importRepos(gateway, [listed(5, 'ada/tool', { ...facts, upvote_count: 7 })]);
  expect(await importRepos(gateway, 'url,stars,upvotes\nADA/Tool,9,1\nada/tool,10\nada/x,lots\nada/y,1,2,3\nz,1')).toBe(
    [
      '0 added, 1 changed, 0 unchanged, 4 skipped',
      '  line 4: stars: expected a whole number from 0 to 1000000000',
      '  line 5: has more cells than the header',
      '  line 6: url: expected the address of a repository, or its owner and name',
      '  line 3: repeats ada/tool',
    ].join('\n'),
  );
  expect((await list(gateway)).data).toEqual([listed(5, 'ada/tool', { ...facts, stars: 9, upvote_count: 7 })]);
});

test('imports that run at once add each repository once', async () => {
  const gateway = await gatewayForTest(options);
  const file = `repo\n${Array.from({ length: 600 }, (_, at) => `o/r${at}`).join('\n')}`;
  const reports = await Promise.all([importRepos(gateway, file), importRepos(gateway, file)]);
  expect(Number.parseInt(reports[0], 10) + Number.parseInt(reports[1], 10)).toBe(600);
  expect((await list(gateway)).meta.total).toBe(600);
});

describe('spellings', () => {
  const gateway = gatewayForSuite(options);

  test.each([
    ['https://api.github.com/repos/ada/zero', 'https://github.com/ada/zero'],
    ['git@github.com:ada/one.git', 'https://github.com/ada/one'],
    ['HTTP://WWW.GitHub.com/ada/two.js/tree/main?tab=readme#top', 'https://github.com/ada/two.js'],
    ['https://user:token@codeberg.org/ada/three/', 'https://codeberg.org/ada/three'],
    ['gitlab.com/group/team/four/-/issues', 'https://gitlab.com/group/team/four'],
  ])('the address %s is %s', async (given, url) => {
    await importRepos(gateway, `url,stars\n${given},1`);
    expect((await list(gateway, { search: url.split('/').at(-1) })).data[0].repo_url).toBe(url);
  });

  test.each([
    '2024-03-01T11:30:00.000+02:00',
    '2024/3/1 9:30',
    '01.03.2024 09:30:00',
    '1 Mar 2024 9:30 UTC',
    'March 01, 2024, 09:30',
    1_709_285_400,
    '1709285400000',
  ])('the time %s is read in UTC', async (created_at) => {
    const name = `at-${String(created_at).replace(/\D/g, '')}`;
    await importRepos(gateway, [listed(null, `o/${name}`, { created_at })]);
    expect((await list(gateway, { search: name })).data[0].created_at).toBe('2024-03-01 09:30:00');
  });

  test.each(['12,000', '12 000', '12000.0', '1.2E+04', '１２０００'])('the count %s is 12000', async (stars) => {
    await importRepos(gateway, 'repo;stars\no/counted;0');
    await importRepos(gateway, `repo;stars\no/counted;${stars}`);
    expect((await list(gateway, { search: 'counted' })).data[0].stars).toBe(12_000);
  });

  test('text that a database cannot hold is stored without the offending characters', async () => {
    await importRepos(gateway, [listed(null, 'o/odd', { description: 'a\0b\r\nc\uD800' })]);
    expect((await list(gateway, { search: 'odd' })).data[0].description).toBe('a b c\uFFFD');
  });
});

test.each(['first', 'last'])(
  'a long list that has its new repositories %s stores all as they are given',
  async (place) => {
    const gateway = await gatewayForTest(options);
    const repos = Array.from({ length: 80 }, (_, index) => listed(80 - index, `ada/tool-${index}`, { stars: 5 }));
    const known = place === 'first' ? repos.slice(40) : repos.slice(0, 40);
    await importRepos(
      gateway,
      known.map((repo) => ({ ...repo, stars: 1 })),
    );
    await importRepos(gateway, repos);
    expect((await list(gateway, { sort: 'new', limit: 100 })).data).toEqual(repos);
  },
);

describe('a file of the wrong kind', () => {
  const gateway = gatewayForSuite(options);

  test.each([
    ['', 'has no header row with "repo_url"'],
    ['email,password\na@example.com,secret', 'has no header row with "repo_url"'],
    ['name,age\nAda,36', 'line 2: url: expected the address of a repository'],
    ['url\njavascript://github.com/a/b', 'line 2: url: expected the address of a repository'],
    [
      'name,url,username,password\nBank,https://bank.example/my/login,ada,secret',
      'line 2: has no stars, language or votes',
    ],
    ['[{"html_url":"https://github.com/a/b/issues/1"}]', 'entry 1: has no stars, language or votes'],
    ['[{"Name":"Adobe"}]', 'entry 1: url: expected the address of a repository'],
    ['{"data":[null,3]}', 'entry 1: url: expected the address of a repository'],
    ['[{"url":"a/b"},{"url":"a/', 'is cut short, after object 1'],
    ['[{url:1}]', 'is not valid JSON, at its start'],
    ['url,upvotes,created_at\na/b,1,01/03/2024', 'created_at: expected a time with the year first'],
    ['url,upvotes,created_at\na/b,1,2024-02-30', 'created_at: expected a time with the year first'],
  ])('%j changes nothing and says why', async (stdin, cause) => {
    const { code, stderr } = await gateway.cli(['import', 'repos', '-'], { stdin });
    expect([code, stderr]).toEqual([1, expect.stringContaining(cause)]);
    expect(await namesIn(gateway)).toEqual([]);
  });
});

test('JSON objects are read whole, wherever the text is cut', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.dictionary(fc.string({ unit: fc.constantFrom(...'{}[]"\\é') }), fc.jsonValue())),
      fc.nat(500),
      async (objects, cut) => {
        const bytes = Buffer.from(json(objects));
        const chunks = Readable.from([bytes.subarray(0, cut), bytes.subarray(cut)]);
        const read = [];
        for await (const object of readJsonObjects({ name: 'The file', chunks })) read.push(object);
        expect(json(read)).toBe(json(objects));
      },
    ),
  ));
