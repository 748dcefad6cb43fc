import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../src/domain/clock.ts';
import { errorsOf, gatewayForTest } from '../support/gateway.ts';
import { testClock } from '../support/installation.ts';
import { signedInUser } from '../support/users.ts';
import { importRepos, list, listed, namesIn, PAGE } from './samples.ts';

const RESULT = '{ repo { name upvoteCount isBoosted viewerHasUpvoted } userErrors { code field } }';
const SUBMIT = `mutation ($input: RepoSubmitInput!) { result: repoSubmit(input: $input) ${RESULT} }`;
const UPVOTE = `mutation ($id: ID!) { result: repoUpvote(id: $id) ${RESULT} }`;
const WITHDRAW = `mutation ($id: ID!) { result: repoUpvoteWithdraw(id: $id) ${RESULT} }`;
const BOOST = `mutation ($id: ID!, $hours: Int! = 2) { result: repoBoost(id: $id, hours: $hours) ${RESULT} }`;
const REMOVE = 'mutation ($id: ID!) { result: repoRemove(id: $id) { removedId userErrors { code field } } }';
const RENAME = 'mutation ($username: String) { profileUpdate(input: { username: $username }) { userErrors { code } } }';

/** A list of `old` and `recent`, a user and an administrator. `id` is that of `old`. */
async function setUp() {
  const gateway = await gatewayForTest({ clock: testClock('2026-02-01T00:00:00Z') });
  await importRepos(gateway, [
    listed(1, 'o/recent', { created_at: '2026-01-20 00:00:00' }),
    listed(2, 'o/old', { upvote_count: 3 }),
  ]);
  return {
    gateway,
    id: (await gateway.data(PAGE, { sort: 'TOP' })).repos.nodes[0].id,
    user: await signedInUser(gateway),
    admin: await signedInUser(gateway, { admin: true }),
    act: async (who, document, variables) => (await gateway.data(document, variables, who.headers)).result,
  };
}

test("a submission is listed at once under its submitter's present username, and is among their own", async () => {
  const { gateway, user, admin, act } = await setUp();
  await act(user, SUBMIT, { input: { url: 'github.com/Ada/Tool.git', description: ' A\0tool ', language: 'Go' } });
  await act(user, SUBMIT, { input: { url: 'ada/second' } });
  const expected = listed(3, 'Ada/Tool', { description: 'A tool', language: 'Go', created_at: '2026-02-01 00:00:00' });
  expect((await list(gateway, { search: 'tool' })).data).toEqual([expected]);
  await act(user, RENAME, { username: 'ada' });
  expect((await list(gateway, { search: 'tool' })).data).toEqual([{ ...expected, submitted_by: 'ada' }]);

  const own = `query ($after: String) { result: viewer { submittedRepos(first: 1, after: $after) {
    totalCount nodes { name submitter { username } } pageInfo { endCursor } } } }`;
  const { submittedRepos: first } = await act(user, own, {});
  const { submittedRepos: second } = await act(user, own, { after: first.pageInfo.endCursor });
  expect([first.totalCount, ...first.nodes, ...second.nodes]).toEqual([
    2,
    { name: 'second', submitter: { username: 'ada' } },
    { name: 'Tool', submitter: { username: 'ada' } },
  ]);
  expect((await act(admin, own, {})).submittedRepos.totalCount).toBe(0);
});

test('a submission that cannot be listed names the field at fault', async () => {
  const { user, act } = await setUp();
  for (const [input, code, field] of [
    [{ url: 'https://github.com/O/OLD/issues' }, 'CONFLICT', 'url'],
    [{ url: 'https://github.com.example/o/new' }, 'INVALID_INPUT', 'url'],
    [{ url: 'https://github.com/o' }, 'INVALID_INPUT', 'url'],
    [{ url: 'o/n\0w' }, 'INVALID_INPUT', 'url'],
    [{ url: 'o/new', description: 'x'.repeat(501) }, 'INVALID_INPUT', 'description'],
  ]) {
    expect(await act(user, SUBMIT, { input })).toEqual({ repo: null, userErrors: [{ code, field }] });
  }
});

test('under a race, a repository is submitted once and a user submits 20 a day', async () => {
  const { gateway, user, admin, act } = await setUp();
  const same = await Promise.all([1, 2, 3].map(() => act(admin, SUBMIT, { input: { url: 'o/same' } })));
  expect(same.filter(({ repo }) => repo)).toHaveLength(1);

  const submit = (at) => gateway.graphql(SUBMIT, { input: { url: `o/r${at}` } }, user.headers);
  const results = await Promise.all(Array.from({ length: 21 }, (_, at) => submit(at)));
  expect(results.flatMap(errorsOf)).toEqual([
    { code: 'RATE_LIMITED', message: 'You can submit 20 repositories in 24 hours.' },
  ]);
  gateway.clock.advance(DAY);
  expect(errorsOf(await submit(21))).toEqual([]);
});

test('each user has one vote, also under a race, sees only their own, and can take it back', async () => {
  const { gateway, id, user, admin, act } = await setUp();
  await Promise.all([user, admin, user, admin, user, user].map((who) => act(who, UPVOTE, { id })));
  expect((await list(gateway, { sort: 'top' })).data[0].upvote_count).toBe(5);

  for (const _ of [1, 2]) {
    expect((await act(admin, WITHDRAW, { id })).repo).toMatchObject({ upvoteCount: 4, viewerHasUpvoted: false });
  }
  const votesOf = async (who) =>
    (await act(who, '{ result: repos(sort: TOP) { nodes { has: viewerHasUpvoted } } }')).nodes.map(({ has }) => has);
  expect([await votesOf(user), await votesOf(admin), await votesOf({})]).toEqual([
    [true, false],
    [false, false],
    [null, null],
  ]);
});

test('a boost leads the trending list for its period, or until it is ended', async () => {
  const { gateway, id, admin, act } = await setUp();
  expect((await act(admin, BOOST, { id })).repo.isBoosted).toBe(true);
  gateway.clock.advance(2 * HOUR - 1);
  expect(await namesIn(gateway)).toEqual(['old', 'recent']);
  gateway.clock.advance(1);
  expect(await namesIn(gateway)).toEqual(['recent', 'old']);

  await act(admin, BOOST, { id });
  expect((await act(admin, BOOST, { id, hours: 0 })).repo.isBoosted).toBe(false);
  expect((await act(admin, BOOST, { id, hours: -1 })).userErrors).toEqual([{ code: 'INVALID_INPUT', field: 'hours' }]);
});

test('a removed repository leaves every list and total, and its id is not given out again', async () => {
  const { gateway, id, user, admin, act } = await setUp();
  await act(user, UPVOTE, { id });
  expect(await namesIn(gateway, { search: 'old' })).toEqual(['old']);
  expect(await act(admin, REMOVE, { id })).toEqual({ removedId: id, userErrors: [] });
  expect([(await list(gateway)).meta.total, (await list(gateway, { search: 'old' })).meta.total]).toEqual([1, 0]);

  await act(user, SUBMIT, { input: { url: 'o/old' } });
  expect((await act(user, UPVOTE, { id })).userErrors).toEqual([{ code: 'NOT_FOUND', field: 'id' }]);
});

test('visitors change nothing, and users neither boost nor remove', async () => {
  const { gateway, id, user } = await setUp();
  const codes = (documents, headers) =>
    Promise.all(
      documents.map(async (document) => {
        const [error] = errorsOf(await gateway.graphql(document, { id, input: { url: 'o/new' } }, headers));
        return error.code;
      }),
    );
  expect(await codes([SUBMIT, UPVOTE, WITHDRAW, BOOST, REMOVE], {})).toEqual(Array(5).fill('UNAUTHENTICATED'));
  expect(await codes([BOOST, REMOVE], user.headers)).toEqual(['FORBIDDEN', 'FORBIDDEN']);
});

test("a deleted user's votes and name go, and what they submitted stays", async () => {
  const { gateway, id, user, act } = await setUp();
  await act(user, RENAME, { username: 'ada' });
  await act(user, SUBMIT, { input: { url: 'o/theirs' } });
  await act(user, UPVOTE, { id });
  await act(user, 'mutation { userDelete { userErrors { code } } }');

  const { data } = await list(gateway, { sort: 'top' });
  expect(data.map((repo) => [repo.name, repo.upvote_count, repo.submitted_by])).toEqual([
    ['old', 3, ''],
    ['theirs', 0, ''],
    ['recent', 0, ''],
  ]);
  const { db } = gateway.domain.repos.store;
  expect(await db.selectFrom('repo_votes').selectAll().execute()).toEqual([]);
  expect(await db.selectFrom('repos').select('id').where('submitter_id', '=', user.id).execute()).toEqual([]);
});
