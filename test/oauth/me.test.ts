import { describe, expect, it } from 'vitest';
import { errorsOf, gatewayForSuite } from '../support/gateway.ts';
import { lastMailTo, tokenIn } from '../support/mail.ts';
import { bearer, signedInUser } from '../support/users.ts';
import { approvedApp } from './support.ts';

const NO_LIMITS = { perDay: null, perWeek: null, perMonth: null, perYear: null };

const gateway = gatewayForSuite();

async function appWith(...scopes: string[]) {
  const app = await approvedApp(gateway, { scopes });
  const headers = bearer((await app.tokens()).access_token);
  async function call(method: string, path: string, body?: unknown) {
    const init = { method, headers: { ...headers, 'content-type': 'application/json' }, body: JSON.stringify(body) };
    const response = await gateway.request(path, init);
    return response.status === 204 ? 204 : response.json();
  }
  return { user: app.owner, headers, call };
}

describe('/v2/me', () => {
  it('gives the profile, and takes it back with changes', async () => {
    const { user, call } = await appWith('PROFILE_READ', 'PROFILE_WRITE');
    const unset = { username: null, name: null, bio: null, avatarUrl: null };
    const data = { id: user.id, email: user.email, ...unset, timeZone: 'UTC', weekStart: 'Monday', timeFormat: 24 };
    expect(await call('GET', '/V2/Me/')).toEqual({ status: 'success', data });
    const changed = { ...data, name: 'Ada', timeZone: 'Europe/Lisbon', timeFormat: 12 };
    expect(await call('PATCH', '/v2/me', changed)).toEqual({ status: 'success', data: changed });
    expect((await call('GET', '/v2/me')).data).toEqual(changed);
  });

  it.each([{ email: 'new@example.com' }, { timeZone: 'Mars/Olympus' }, { name: 7 }, [], undefined])(
    'refuses the change %j',
    async (changes) => {
      const { call } = await appWith('PROFILE_WRITE');
      expect(await call('PATCH', '/v2/me', changes)).toMatchObject({
        status: 'error',
        error: { code: 'INVALID_INPUT' },
      });
    },
  );

  it('shows a new address as soon as its user confirms it', async () => {
    const { user, call } = await appWith('PROFILE_READ');
    const email = `new-${user.email}`;
    await gateway.data(
      `mutation { emailChange(input: { email: "${email}" }) { userErrors { message } } }`,
      {},
      user.headers,
    );
    expect((await call('GET', '/v2/me')).data.email).toBe(user.email);
    const token = tokenIn(await lastMailTo(gateway, email));
    await gateway.data(`mutation { emailVerify(token: "${token}") { userErrors { message } } }`, {}, user.headers);
    expect((await call('GET', '/v2/me')).data.email).toBe(email);
  });

  it('shows an app that may only write just what it wrote', async () => {
    const { call } = await appWith('PROFILE_WRITE');
    expect((await call('PATCH', '/v2/me', { name: ' Ada ' })).data).toEqual({ name: 'Ada' });
    expect((await call('PATCH', '/v2/me/booking-limits', { perDay: 2 })).data).toEqual({ perDay: 2 });
  });

  it('does not let an app that may only write test guesses at the email', async () => {
    const { user, call } = await appWith('PROFILE_WRITE');
    const wrong = await call('PATCH', '/v2/me', { email: 'guess@example.com' });
    expect(await call('PATCH', '/v2/me', { email: user.email })).toEqual(wrong);
  });

  it('challenges a caller without a fitting token', async () => {
    const challenge = async (headers) => {
      const response = await gateway.request('/v2/me', { headers });
      return [response.status, response.headers.get('www-authenticate'), (await response.json()).error.code];
    };
    expect(await challenge({})).toEqual([401, 'Bearer', 'UNAUTHENTICATED']);
    for (const headers of [bearer('unknown'), (await signedInUser(gateway)).headers]) {
      expect(await challenge(headers)).toEqual([401, 'Bearer error="invalid_token"', 'UNAUTHENTICATED']);
    }
    expect(await challenge((await appWith('PROFILE_WRITE')).headers)).toEqual([
      403,
      'Bearer error="insufficient_scope", scope="PROFILE_READ"',
      'FORBIDDEN',
    ]);
  });
});

describe('booking limits', () => {
  it('change one by one, and clear together', async () => {
    const { call } = await appWith('PROFILE_READ', 'PROFILE_WRITE');
    const path = '/v2/me/booking-limits';
    expect((await call('GET', path)).data).toEqual(NO_LIMITS);
    await call('PATCH', path, { perDay: 3, perWeek: 10 });
    await call('PATCH', path, { perDay: null, perYear: 1 });
    expect((await call('PATCH', path, {})).data).toEqual({ ...NO_LIMITS, perWeek: 10, perYear: 1 });
    expect(await call('DELETE', path)).toBe(204);
    expect((await call('GET', path)).data).toEqual(NO_LIMITS);
  });

  it.each([{ perDay: 0 }, { perDay: 1.5 }, { perDay: '2' }, { perDay: 1e12 }, { perHour: 1 }])(
    'refuse %j',
    async (changes) => {
      const { call } = await appWith('PROFILE_WRITE');
      expect((await call('PATCH', '/v2/me/booking-limits', changes)).error.code).toBe('INVALID_INPUT');
    },
  );
});

describe('in GraphQL', () => {
  it.each([
    ['PROFILE_READ', 'PROFILE_WRITE', '{ me { email bookingLimits { perDay } } }'],
    ['PROFILE_WRITE', 'PROFILE_READ', 'mutation { meUpdate(input: { name: "Ada" }) { userErrors { message } } }'],
    [
      'PROFILE_WRITE',
      'PROFILE_READ',
      'mutation { bookingLimitsUpdate(input: { perDay: 1 }) { userErrors { message } } }',
    ],
    ['PROFILE_WRITE', 'PROFILE_READ', 'mutation { bookingLimitsClear { userErrors { message } } }'],
  ])('%s, and not %s, allows %s', async (right, wrong, operation) => {
    const errors = async (headers) => errorsOf(await gateway.graphql(operation, {}, headers)).map(({ code }) => code);
    expect(await errors((await appWith(right)).headers)).toEqual([]);
    expect(await errors((await appWith(wrong)).headers)).toEqual(['FORBIDDEN']);
    expect(await errors({})).toEqual(['UNAUTHENTICATED']);
  });

  it('a change shows on REST, and a token is no viewer', async () => {
    const { headers, call } = await appWith('PROFILE_READ', 'PROFILE_WRITE');
    const update = 'mutation { bookingLimitsUpdate(input: { perMonth: 9 }) { me { bookingLimits { perMonth } } } }';
    expect((await gateway.data(update, {}, headers)).bookingLimitsUpdate.me.bookingLimits.perMonth).toBe(9);
    expect((await call('GET', '/v2/me/booking-limits')).data.perMonth).toBe(9);
    expect(await gateway.data('{ viewer { email } }', {}, headers)).toEqual({ viewer: null });
  });
});
