import { describe, expect, test } from 'vitest';
import { accountClient, statusWithKey } from '../support/accounts.ts';
import { errorsOf, gatewayForSuite } from '../support/gateway.ts';
import { signedInUser } from '../support/users.ts';

const gateway = gatewayForSuite({ env: { HEXGATE_ADDRESS_PER_SECOND: '1000' } });
const client = accountClient(gateway);
const revoke = async (id: string, { headers }) =>
  (await gateway.data('mutation ($id: ID!) { apiKeyRevoke(id: $id) { userErrors { code } } }', { id }, headers))
    .apiKeyRevoke.userErrors;

describe("a user's key", () => {
  test('is shown once, works in each header and letter case, and ends when its owner revokes it', async () => {
    const user = await signedInUser(gateway);
    const { secret, apiKey } = await client.createKey({ name: 'Laptop' }, user);
    expect(secret).toMatch(/^[0-9a-f]{32}$/);
    expect(await client.viewer(user, 'apiKeys { name hint network mayFeed }')).toEqual({
      apiKeys: [{ name: 'Laptop', hint: secret.slice(-4), network: 'MAINNET', mayFeed: false }],
    });
    expect(await revoke(apiKey.id, await signedInUser(gateway, { admin: true }))).toEqual([{ code: 'NOT_FOUND' }]);
    for (const header of ['svc-api-key', 'hibp-api-key', 'X-API-Key']) {
      expect(await statusWithKey(gateway, secret.toUpperCase(), header)).toBe(200);
      expect(await statusWithKey(gateway, 'f'.repeat(32), header)).toBe(401);
    }
    expect(await revoke(apiKey.id, user)).toEqual([]);
    expect(await statusWithKey(gateway, secret)).toBe(401);
  });

  test('shares its lookup with no other key, and with no request that comes after its revocation', async () => {
    const user = await signedInUser(gateway);
    const { secret, apiKey } = await client.createKey({}, user);
    const statuses = () => Promise.all([secret, 'f'.repeat(32), secret].map((key) => statusWithKey(gateway, key)));
    expect(await statuses()).toEqual([200, 401, 200]);
    await revoke(apiKey.id, user);
    expect(await statuses()).toEqual([401, 401, 401]);
  });

  test('is one of five at most, also under a race', async () => {
    const user = await signedInUser(gateway);
    const results = await Promise.all(Array.from({ length: 7 }, () => client.createKey({}, user)));
    expect(results.flatMap(({ userErrors }) => userErrors)).toEqual(
      Array(2).fill({ field: null, message: 'A user holds 5 keys at most. Revoke one first.' }),
    );
  });

  test('cannot be replaced without end for the sake of a fresh quota', async () => {
    const user = await signedInUser(gateway);
    for (let count = 0; count < 20; count++) {
      const { apiKey } = await client.createKey({}, user);
      await gateway.data(`mutation { apiKeyRevoke(id: "${apiKey.id}") { __typename } }`, {}, user.headers);
    }
    expect(errorsOf(await gateway.graphql('mutation { apiKeyCreate { secret } }', {}, user.headers))).toEqual([
      { code: 'RATE_LIMITED', message: 'Too many new keys. Try again in 60 min.' },
    ]);
  });

  test('may feed only if an administrator made it, and cannot make more keys', async () => {
    const create = async (headers) =>
      errorsOf(await gateway.graphql('mutation { apiKeyCreate(input: { mayFeed: true }) { secret } }', {}, headers));
    const { secret, apiKey } = await client.createKey({ mayFeed: true }, await signedInUser(gateway, { admin: true }));
    expect(apiKey.mayFeed).toBe(true);
    expect(await create((await signedInUser(gateway)).headers)).toMatchObject([{ code: 'FORBIDDEN' }]);
    expect(await create({ 'x-api-key': secret })).toMatchObject([{ code: 'UNAUTHENTICATED' }]);
  });
});

describe('key create', () => {
  test('prints the key alone, for the network asked for', async () => {
    const user = await signedInUser(gateway);
    const key = await gateway.run([
      'key',
      'create',
      '--user',
      user.email.toUpperCase(),
      '--feed',
      '--network',
      'testnet',
    ]);
    expect(await statusWithKey(gateway, key)).toBe(403);
    expect(await client.viewer(user, 'apiKeys { mayFeed }')).toEqual({ apiKeys: [{ mayFeed: true }] });
  });

  test('adopts a key that a client already has, once', async () => {
    const args = ['key', 'create', '--user', (await signedInUser(gateway)).email, '--stdin'];
    const key = '0123abcd'.repeat(8);
    expect(await gateway.run(args, `${key}\r\n`)).toBe(key);
    expect(await statusWithKey(gateway, key)).toBe(200);
    expect(await gateway.cli(args, { stdin: key })).toEqual({
      code: 1,
      stdout: '',
      stderr: 'hexgate: That key is already in use.\n',
    });
  });

  test.each([
    [['--stdin'], '', /16 to 256 ASCII/],
    [['--stdin'], '0'.repeat(32), /test key/],
    [['--network', 'devnet'], '', /mainnet or testnet/],
    [['--user', 'nobody@example.com'], '', /No user has the verified email nobody@example.com/],
  ])('refuses %j with %j', async (options, stdin, message) => {
    const result = await gateway.cli(['key', 'create', '--user', (await signedInUser(gateway)).email, ...options], {
      stdin,
    });
    expect(result).toEqual({ code: 1, stdout: '', stderr: expect.stringMatching(message) });
  });

  test('gives nothing to an account that only claims the address', async () => {
    const { email } = await signedInUser(gateway, { verified: false });
    expect((await gateway.cli(['key', 'create', '--user', email])).code).toBe(1);
  });
});
