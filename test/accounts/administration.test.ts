import { expect, test } from 'vitest';
import { onPlanRenewed } from '../../src/domain/accounts/events.ts';
import { activePlan } from '../../src/domain/accounts/plans.ts';
import { DAY } from '../../src/domain/clock.ts';
import { accountClient, PASSWORD } from '../support/accounts.ts';
import { errorsOf, gatewayForTest } from '../support/gateway.ts';
import { testClock } from '../support/installation.ts';
import { keyFor, signedInUser } from '../support/users.ts';

async function setUp() {
  const gateway = await gatewayForTest({ clock: testClock('2025-01-01T00:00:00Z') });
  const admin = await signedInUser(gateway, { email: 'admin@example.com', admin: true });
  const renewed = [];
  onPlanRenewed(gateway.domain.accounts, async (id) => renewed.push(id));
  const users = async (args: string, fields = 'nodes { id email }') =>
    (await gateway.data(`{ users(${args}) { ${fields} } }`, {}, admin.headers)).users;
  return {
    gateway,
    admin,
    renewed,
    users,
    client: accountClient(gateway),
    idOf: async ({ email }) => (await users(`search: "${email}"`)).nodes[0].id,
    planOfKey: async (key: string) =>
      activePlan((await gateway.domain.accounts.lookUpKey(key)).subscription, gateway.clock.now()),
  };
}

test("the five plans can be edited, which their holders' keys see at once", async () => {
  const { gateway, admin, client, planOfKey } = await setUp();
  const key = await keyFor(gateway, await signedInUser(gateway, { plan: 1 }));
  expect((await gateway.run(['plan', 'list'])).split('\n')).toEqual([
    '1  Pwned 1: 10 searches a minute, domains of up to 25 breached accounts',
    '2  Pwned 2: 50 searches a minute, domains of up to 100 breached accounts',
    '3  Pwned 3: 100 searches a minute, domains of up to 500 breached accounts',
    '4  Pwned 4: 500 searches a minute, domains of any size',
    '5  Pwned 5: 1000 searches a minute, domains of any size, stealer logs',
  ]);
  await gateway.run(['plan', 'update', '1', '--rpm', '20', '--domain-size', '0', '--stealer-logs']);
  await client.updatePlan({ level: 1, name: 'Starter' }, admin);
  expect(await planOfKey(key)).toMatchObject({ name: 'Starter', rpm: 20, maxDomainSize: null, hasStealerLogs: true });
  expect((await client.updatePlan({ level: 1, rpm: 0 }, admin)).userErrors).toMatchObject([{ field: 'rpm' }]);
  expect((await gateway.data('{ plans { rpm } }')).plans.map(({ rpm }) => rpm)).toEqual([20, 50, 100, 500, 1000]);
});

test('an assigned plan runs for a year, and assigning it again renews it', async () => {
  const { gateway, admin, client, renewed, idOf, planOfKey } = await setUp();
  const user = await signedInUser(gateway);
  const [userId, key] = [await idOf(user), await keyFor(gateway, user)];
  const assign = (input) => client.assignPlan({ userId, ...input }, admin);
  expect((await assign({ level: 2 })).user.subscription).toEqual({
    plan: { name: 'Pwned 2' },
    expiresAt: '2026-01-01T00:00:00.000Z',
  });
  expect((await assign({ level: 9 })).userErrors).toMatchObject([{ field: 'level' }]);
  expect((await assign({ level: 2, expiresAt: '2024-01-01T00:00:00Z' })).userErrors).toMatchObject([
    { field: 'expiresAt' },
  ]);
  expect((await assign({ level: null })).user.subscription).toBeNull();
  await assign({ level: 2, expiresAt: '2025-01-02T00:00:00Z' });
  expect(await planOfKey(key)).toMatchObject({ level: 2 });

  gateway.clock.advance(DAY);
  await gateway.runJobs();
  expect(await planOfKey(key)).toBeNull();
  expect(await client.viewer(user, 'subscription { isActive }')).toEqual({ subscription: { isActive: false } });
  expect(renewed).toEqual([user.id, user.id]);
});

test('a user from the command line is verified, on level 5, and renews by itself', async () => {
  const { gateway, client, renewed, planOfKey } = await setUp();
  const create = ['user', 'create', 'Ada@example.com', '--password-stdin'];
  expect((await gateway.cli([...create, '--plan', '6'], { stdin: PASSWORD })).stderr).toMatch(/levels are 1 to 5/);
  expect(await gateway.run(create, PASSWORD)).toBe('Created ada@example.com: user, Pwned 5');
  expect((await gateway.cli(create, { stdin: PASSWORD })).stderr).toMatch(/already exists/);
  const key = await gateway.run(['key', 'create', '--user', 'ada@example.com']);

  gateway.clock.advance(365 * DAY);
  expect(await planOfKey(key)).toMatchObject({ level: 5 });
  await gateway.runJobs();
  await gateway.runJobs();
  expect(renewed).toHaveLength(1);
  const ada = await client.signIn({ email: 'ada@example.com', password: PASSWORD });
  expect(await client.viewer(ada, 'isEmailVerified subscription { expiresAt }')).toEqual({
    isEmailVerified: true,
    subscription: { expiresAt: '2027-01-01T00:00:00.000Z' },
  });
});

test('an administrator pages through the users and finds them', async () => {
  const { gateway, client, users } = await setUp();
  await client.updateProfile({ username: 'zed' }, await signedInUser(gateway, { email: 'c@example.com' }));
  for (let count = 0; count < 2; count++) await signedInUser(gateway, { email: 'b@example.com', verified: false });
  const emails = async (args: string) => (await users(args)).nodes.map(({ email }) => email);
  const { totalCount, pageInfo } = await users('first: 2', 'totalCount pageInfo { endCursor }');
  expect(totalCount).toBe(4);
  expect(await emails(`after: "${pageInfo.endCursor}"`)).toEqual(['b@example.com', 'c@example.com']);
  expect(await emails('search: " AD"')).toEqual(['admin@example.com']);
  expect(await emails('search: "@Zed"')).toEqual(['c@example.com']);
  expect(await emails('search: "%"')).toEqual([]);
});

test('the count of users follows a deletion, and a search counts only what it finds', async () => {
  const { gateway, users } = await setUp();
  const [leaver] = await Promise.all(
    ['a', 'b', 'c'].map((name) => signedInUser(gateway, { email: `${name}@example.com` })),
  );
  await gateway.data('mutation { userDelete { __typename } }', {}, leaver.headers);
  expect(await users('first: 1', 'totalCount')).toEqual({ totalCount: 3 });
  expect(await users('search: "b"', 'totalCount')).toEqual({ totalCount: 1 });
});

test('administrative acts are recorded, newest first', async () => {
  const { gateway, admin, client, idOf } = await setUp();
  await client.assignPlan({ userId: await idOf(admin), level: 3 }, admin);
  await client.updatePlan({ level: 3, rpm: 7 }, admin);
  const acts = async (after?: string) =>
    (
      await gateway.data(
        'query ($after: String) { administrativeActs(first: 2, after: $after) { totalCount pageInfo { endCursor } nodes { actor action subject } } }',
        { after },
        admin.headers,
      )
    ).administrativeActs;
  const first = await acts();
  expect(first.totalCount).toBe(3);
  expect([...first.nodes, ...(await acts(first.pageInfo.endCursor)).nodes]).toEqual([
    { actor: admin.email, action: 'plan.update', subject: 'level 3: {"rpm":7}' },
    { actor: admin.email, action: 'plan.assign', subject: 'admin@example.com: Pwned 3' },
    { actor: 'command line', action: 'user.create', subject: 'admin@example.com: administrator' },
  ]);
});

test("administration is closed to an administrator's key, and to their session once the role is gone", async () => {
  const { gateway, admin, idOf } = await setUp();
  const operations = [
    '{ users { totalCount } }',
    '{ administrativeActs { totalCount } }',
    `mutation { planAssign(input: { userId: "${await idOf(admin)}", level: 5 }) { __typename } }`,
    'mutation { planUpdate(input: { level: 1, rpm: 5 }) { __typename } }',
  ];
  const codes = (headers) =>
    Promise.all(operations.map(async (operation) => errorsOf(await gateway.graphql(operation, {}, headers))[0]?.code));
  expect(await codes({ 'x-api-key': await keyFor(gateway, admin) })).toEqual(Array(4).fill('UNAUTHENTICATED'));
  expect(await gateway.run(['user', 'update', admin.email, '--no-admin', '--plan', '2'])).toBe(
    'admin@example.com: user, Pwned 2',
  );
  expect(await codes(admin.headers)).toEqual(Array(4).fill('FORBIDDEN'));
});
