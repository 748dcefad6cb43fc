import { once } from 'node:events';
import { expect, test, vi } from 'vitest';
import { importBreaches, publishedBreach } from '../support/catalogue.ts';
import { errorsOf, gatewayForTest } from '../support/gateway.ts';
import { signedInUser } from '../support/users.ts';

/** Enough for a document to be known, compiled and its answer stored. */
const REPEATS = 5;

async function repeatedly(ask: () => Promise<unknown>) {
  const answers = [];
  for (let round = 0; round < REPEATS; round++) answers.push(await ask());
  expect(answers).toEqual(Array(REPEATS).fill(answers[0]));
  return answers[0];
}

test('a repeated public query is answered without reading, until what it read changes', async () => {
  const gateway = await gatewayForTest();
  const ask = () => gateway.data('{ latestBreach { name } breaches { nodes { name } } }');
  expect(await repeatedly(ask)).toEqual({ latestBreach: null, breaches: { nodes: [] } });
  const read = vi.spyOn(gateway.domain.breaches.catalogue, 'read');
  await ask();
  expect(read).not.toHaveBeenCalled();

  await importBreaches(gateway, [publishedBreach('Acme')]);
  expect(await repeatedly(ask)).toEqual({ latestBreach: { name: 'Acme' }, breaches: { nodes: [{ name: 'Acme' }] } });
});

test("another process's import ends a stored answer", async () => {
  const gateway = await gatewayForTest();
  const ask = () => gateway.data('{ latestBreach { name } }');
  await repeatedly(ask);
  const file = await gateway.file('catalogue.json', JSON.stringify([publishedBreach('Acme')]));
  expect(await once(gateway.spawn(['import', 'breaches', file]), 'exit')).toEqual([0, null]);
  await expect.poll(ask, { timeout: 10_000 }).toEqual({ latestBreach: { name: 'Acme' } });
});

test('a write that lands while a query runs leaves no stale bytes', async () => {
  const gateway = await gatewayForTest();
  const ask = () => gateway.data('{ latestBreach { name } }');
  await repeatedly(ask);
  await importBreaches(gateway, [publishedBreach('First')]);
  const { catalogue } = gateway.domain.breaches;
  const before = await catalogue.read();
  vi.spyOn(catalogue, 'read').mockImplementationOnce(async () => {
    await importBreaches(gateway, [publishedBreach('Second', { AddedDate: '2024-01-01T00:00:00Z' })]);
    return before;
  });
  expect(await ask()).toEqual({ latestBreach: { name: 'First' } });
  expect(await ask()).toEqual({ latestBreach: { name: 'Second' } });
});

test('one metered field keeps the whole answer out of the cache', async () => {
  const gateway = await gatewayForTest({ env: { HEXGATE_REPOS_PER_MINUTE: String(REPEATS) } });
  const query = '{ dataClasses ... on Query { repos { totalCount } } }';
  await repeatedly(() => gateway.data(query));
  const result = await gateway.graphql(query);
  expect(result.data).toEqual({ dataClasses: [], repos: null });
  expect(errorsOf(result)).toEqual([{ code: 'RATE_LIMITED', message: 'Rate limit exceeded' }]);
});

test('a public root field beside a private one is stored by its own variables, and the private one never is', async () => {
  const gateway = await gatewayForTest();
  await importBreaches(gateway, [publishedBreach('Acme'), publishedBreach('Bolt')]);
  const [ann, bob] = [await signedInUser(gateway), await signedInUser(gateway)];
  const ask = (name, user) =>
    gateway.data(
      'query($name: String!) { viewer { email } breach(name: $name) { pwnCount name } }',
      { name },
      user.headers,
    );
  await repeatedly(() => ask('Acme', ann));
  const read = vi.spyOn(gateway.domain.breaches.catalogue, 'read');
  expect(await ask('Acme', bob)).toEqual({ viewer: { email: bob.email }, breach: { pwnCount: 1000, name: 'Acme' } });
  expect(read).not.toHaveBeenCalled();
  expect((await ask('Bolt', ann)).breach.name).toBe('Bolt');
  await importBreaches(gateway, [publishedBreach('Acme', { PwnCount: 7 })]);
  expect((await ask('Acme', ann)).breach.pwnCount).toBe(7);
});

test('a fault is masked on every path, logged without the request, and never stored', async () => {
  const gateway = await gatewayForTest();
  const fault = Object.assign(new Error('the disk is on fire'), { detail: 'Key (name)=(private)' });
  const read = vi.spyOn(gateway.domain.breaches.catalogue, 'read').mockRejectedValue(fault);
  const ask = () => gateway.graphql('{ breach(name: "private") { name } }');
  expect(await repeatedly(ask)).toEqual({
    data: { breach: null },
    errors: [
      {
        message: 'Unexpected error.',
        locations: [{ line: 1, column: 3 }],
        path: ['breach'],
        extensions: { code: 'INTERNAL_SERVER_ERROR' },
      },
    ],
  });
  expect(await gateway.get('/api/v3/breach/private')).toEqual({
    status: 500,
    body: { statusCode: 500, message: 'Internal Server Error' },
  });
  expect(gateway.logs.filter((line) => line.includes('the disk is on fire'))).toHaveLength(REPEATS + 1);
  expect(gateway.logs.join()).not.toContain('private');
  read.mockRestore();
  expect(await ask()).toEqual({ data: { breach: null } });
});

test('a fault that fails many fields is logged once, under no name that the caller chose', async () => {
  const gateway = await gatewayForTest();
  vi.spyOn(gateway.domain.breaches.catalogue, 'read').mockRejectedValue(new Error('the disk is on fire'));
  const result = await gateway.graphql('{ private1: dataClasses private2: dataClasses }');
  expect(result.errors.map(({ path }) => path)).toEqual([['private1'], ['private2']]);
  const faults = gateway.logs.map((line) => JSON.parse(line)).filter(({ err }) => err);
  expect(faults.map(({ path }) => path)).toEqual([['dataClasses']]);
});
