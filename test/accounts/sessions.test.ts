import { beforeAll, describe, expect, test } from 'vitest';
import { DAY } from '../../src/domain/clock.ts';
import { accountClient, OTHER_PASSWORD, PASSWORD } from '../support/accounts.ts';
import { gatewayForSuite, gatewayForTest } from '../support/gateway.ts';
import { keyFor, signedInUser } from '../support/users.ts';

const EMAIL = 'ada@example.com';
const SIGN_IN = `mutation { sessionCreate(input: { email: "${EMAIL}", password: "${PASSWORD}" }) { token user { apiKeys { id } } } }`;

async function post(gateway, query: string, headers = {}) {
  const response = await gateway.request('/graphql', {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify({ query }),
  });
  return { cookies: response.headers.getSetCookie(), ...(await response.json()) };
}

describe('a session', () => {
  const gateway = gatewayForSuite();
  const client = accountClient(gateway);
  const ada = {};
  beforeAll(async () => {
    Object.assign(ada, await signedInUser(gateway, { email: EMAIL, password: PASSWORD }));
  });
  const viewerWith = (headers) => client.viewer({ headers }, 'email');

  test('is an HttpOnly cookie and a bearer token, until its holder signs out', async () => {
    const { cookies, data, errors } = await post(gateway, SIGN_IN);
    const { token } = data.sessionCreate;
    const cookie = `hexgate_session=${token}`;
    expect(errors).toBeUndefined();
    expect(cookies).toEqual([expect.stringMatching(`^${cookie}; Max-Age=259\\d{4}; Path=/; HttpOnly; SameSite=Lax$`)]);
    expect(await viewerWith({ cookie: `other=1; ${cookie}` })).toEqual({ email: EMAIL });
    expect(await viewerWith({ authorization: `bearer ${token}` })).toEqual({ email: EMAIL });

    expect((await post(gateway, 'mutation { sessionDelete { __typename } }', { cookie })).cookies[0]).toMatch(
      /^hexgate_session=; Max-Age=0/,
    );
    expect(await viewerWith({ cookie })).toBeNull();
    expect(await viewerWith(ada.headers)).toEqual({ email: EMAIL });
  });

  test('is refused in the same words for a wrong password and an unknown address', async () => {
    const refusal = {
      token: null,
      user: null,
      userErrors: [{ field: 'password', message: 'The email or the password is wrong.' }],
    };
    expect(await client.signIn({ email: EMAIL, password: OTHER_PASSWORD })).toEqual(refusal);
    expect(await client.signIn({ email: 'nobody@example.com', password: PASSWORD })).toEqual(refusal);
  });

  test.each([
    { 'sec-fetch-site': 'cross-site' },
    { 'sec-fetch-site': 'same-site' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'http://sibling.example.com' },
    { origin: 'null' },
    { authorization: 'Bearer something-else' },
  ])('ignores its cookie beside %o', async (headers) => {
    expect(await viewerWith({ cookie: `hexgate_session=${ada.token}`, ...headers })).toBeNull();
  });

  test('takes its cookie from our own pages', async () => {
    for (const headers of [{ 'sec-fetch-site': 'same-origin' }, { origin: gateway.url }]) {
      expect(await viewerWith({ cookie: `hexgate_session=${ada.token}`, ...headers })).toEqual({ email: EMAIL });
    }
  });

  test('begun on another site sets no cookie, and works there as a bearer token', async () => {
    const elsewhere = { origin: 'https://app.example', 'sec-fetch-site': 'cross-site' };
    const { cookies, data } = await post(gateway, SIGN_IN, elsewhere);
    expect(cookies).toEqual([]);
    expect(await viewerWith({ ...elsewhere, authorization: `Bearer ${data.sessionCreate.token}` })).toEqual({
      email: EMAIL,
    });
  });

  test('is not had with an API key or a broken cookie', async () => {
    const key = await keyFor(gateway, ada);
    for (const headers of [
      { 'x-api-key': key },
      { authorization: `Bearer ${key}` },
      { cookie: 'hexgate_session=%00%zz' },
    ]) {
      expect(await viewerWith(headers)).toBeNull();
    }
  });

  test('leaves no secret in the store or the log', async () => {
    const key = await keyFor(gateway, ada);
    const { db } = gateway.domain.accounts.store;
    const rows = await Promise.all(
      ['users', 'sessions', 'api_keys'].map((table) => db.selectFrom(table).selectAll().execute()),
    );
    for (const secret of [PASSWORD, ada.token, key]) expect(JSON.stringify([rows, gateway.logs])).not.toContain(secret);
  });
});

test('under https the cookie is Secure and bound to the host', async () => {
  const gateway = await gatewayForTest({ env: { HEXGATE_PUBLIC_URL: 'https://hexgate.example' } });
  await signedInUser(gateway, { email: EMAIL, password: PASSWORD });
  const { cookies } = await post(gateway, SIGN_IN, { origin: 'https://hexgate.example' });
  expect(cookies).toEqual([expect.stringMatching(/^__Host-hexgate_session=.*; Secure/)]);
});

test('a session ends after 30 days, and expired rows are swept', async () => {
  const gateway = await gatewayForTest();
  const client = accountClient(gateway);
  const old = await signedInUser(gateway);
  await client.askForReset(old.email);
  gateway.clock.advance(29 * DAY);
  const recent = await signedInUser(gateway);
  expect(await client.viewer(old)).not.toBeNull();
  gateway.clock.advance(DAY);
  expect(await client.viewer(old)).toBeNull();

  await gateway.runJobs();
  const owners = (table) => gateway.domain.accounts.store.db.selectFrom(table).select('user_id').execute();
  expect([await owners('sessions'), await owners('mailed_links')]).toEqual([[{ user_id: recent.id }], []]);
});
