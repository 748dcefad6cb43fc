import { beforeAll, expect, test } from 'vitest';
import { errorsOf, gatewayForSuite, gatewayForTest } from '../support/gateway.ts';
import { proxyTo } from '../support/proxy.ts';
import { signedInUser } from '../support/users.ts';
import { importRepos, list, listed, namesByCursor, PAGE, ROOMY } from './samples.ts';

const origin = gatewayForSuite({ env: ROOMY });
beforeAll(() =>
  importRepos(origin, [
    listed(4, 'ada/tool', { upvote_count: 9, stars: 7, language: 'C++', description: 'R&D #1', submitted_by: 'ada' }),
    listed(8, 'bob/boosted', { is_boosted: true, created_at: '2025-05-06 07:08:09' }),
    listed(9, 'cy/plain'),
  ]),
);

async function setUp() {
  const proxy = await proxyTo(origin.url);
  return { proxy, front: await gatewayForTest({ env: { ...ROOMY, HEXGATE_REPOS_UPSTREAM: proxy.url } }) };
}

function asLiveServer({ data, meta }) {
  return {
    data: data.map(({ repo_url, ...repo }) => ({
      ...repo,
      github_url: repo_url,
      stars: String(repo.stars),
      is_boosted: Number(repo.is_boosted),
      language: repo.language || null,
      created_at: `${repo.created_at.replace(' ', 'T')}.000Z`,
      forks: 3,
    })),
    meta: { total: String(meta.total) },
  };
}

test("the front gives the origin's answers, from the shapes of a live server too", async () => {
  const { proxy, front } = await setUp();
  proxy.rewrite = asLiveServer;
  for (const query of ['', 'sort=new&limit=1&offset=1', 'language=c%2B%2B', 'search=r%26d+%231', 'limit=0&offset=50']) {
    expect(await list(front, query)).toEqual(await list(origin, query));
  }
  expect(await namesByCursor(front, { sort: 'TOP', first: 2 })).toEqual(['tool', 'plain', 'boosted']);
  expect(await front.data(PAGE, { first: 0 })).toEqual(await origin.data(PAGE, { first: 0 }));
});

test('equal requests cause one call', async () => {
  const { proxy, front } = await setUp();
  proxy.delayMs = 50;
  await Promise.all(Array.from({ length: 20 }, () => list(front)));
  await list(front);
  expect(proxy.calls).toHaveLength(1);
});

test.each([
  [{ status: 500 }, 'answered with status 500'],
  [{ status: 404 }, 'answered with status 404'],
  [{ status: 200, body: '{"data":[]}' }, 'cannot be read (meta'],
  [
    {
      status: 200,
      body: JSON.stringify({ data: [listed(1, 'a/b', { repo_url: 'javascript:0' })], meta: { total: 1 } }),
    },
    'cannot be read (data.0.repo_url',
  ],
])('fault %# of the upstream is an error of this field alone, and never an empty list', async (fault, cause) => {
  const { proxy, front } = await setUp();
  proxy.fault = () => fault;
  expect(await front.get('/api/v1/repos')).toEqual({ status: 502, body: { error: expect.stringContaining(cause) } });
  const result = await front.graphql('{ repos { totalCount } dataClasses }');
  expect([result.data, errorsOf(result)[0].code]).toEqual([{ repos: null, dataClasses: [] }, 'UPSTREAM_FAILED']);
});

test('what an upstream cannot supply says so', async () => {
  const { front } = await setUp();
  const { headers } = await signedInUser(front, { admin: true });
  const [{ id }] = (await front.data(PAGE)).repos.nodes;
  const message = 'Repositories are read from an upstream server, which can only list them.';
  for (const document of [
    '{ viewer { submittedRepos { totalCount } } }',
    '{ repos(first: 1) { nodes { viewerHasUpvoted } } }',
    'mutation { repoSubmit(input: { url: "a/b" }) { repo { id } } }',
    `mutation { repoUpvote(id: "${id}") { repo { id } } }`,
    `mutation { repoBoost(id: "${id}", hours: 1) { repo { id } } }`,
    `mutation { repoRemove(id: "${id}") { removedId } }`,
  ]) {
    expect(errorsOf(await front.graphql(document, {}, headers))).toEqual([{ code: 'UNSUPPORTED', message }]);
  }
  expect((await front.cli(['import', 'repos', '-'], { stdin: 'repo\na/b' })).stderr).toContain(message);
});
