import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { onUserDeleted } from '../../src/domain/accounts/events.ts';
import { createKey } from '../../src/domain/accounts/keys.ts';
import { HOUR, MINUTE } from '../../src/domain/clock.ts';
import { accountClient, OTHER_PASSWORD, PASSWORD, statusWithKey } from '../support/accounts.ts';
import { gatewayForSuite } from '../support/gateway.ts';
import { lastMailTo, tokenIn } from '../support/mail.ts';
import { keyFor, signedInUser } from '../support/users.ts';

const gateway = gatewayForSuite();
const client = accountClient(gateway);

async function resetToken(email: string) {
  await client.askForReset(email);
  return tokenIn(await lastMailTo(gateway, email));
}

describe('the password', () => {
  test('changes for someone who knows it, which ends other sessions and reset links', async () => {
    const user = await signedInUser(gateway, { password: PASSWORD });
    const token = await resetToken(user.email);
    expect((await client.changePassword({ newPassword: OTHER_PASSWORD }, user)).userErrors).toEqual([
      { field: 'currentPassword', message: 'The password is wrong.' },
    ]);
    const changed = await client.changePassword({ currentPassword: PASSWORD, newPassword: 'caf\u00e9 au lait' }, user);
    expect(await client.viewer(user)).toBeNull();
    expect(await client.viewer(changed, 'email')).toEqual({ email: user.email });
    expect((await client.resetPassword({ token, password: PASSWORD })).userErrors).toMatchObject([{ field: 'token' }]);
    expect((await client.signIn({ email: user.email, password: 'cafe\u0301 au lait' })).userErrors).toEqual([]);
  });

  test("is reset once by a link, which ends sessions but not a verified account's keys", async () => {
    const user = await signedInUser(gateway);
    const key = await keyFor(gateway, user);
    const token = await resetToken(user.email);
    expect((await client.resetPassword({ token, password: 'short' })).userErrors).toMatchObject([
      { field: 'password' },
    ]);
    const results = await Promise.all(
      [PASSWORD, OTHER_PASSWORD].map((password) => client.resetPassword({ token, password })),
    );
    expect(results.map(({ userErrors }) => userErrors.length).sort()).toEqual([0, 1]);
    expect(await client.viewer(user)).toBeNull();
    expect(await statusWithKey(gateway, key)).toBe(200);
  });

  test('is not reset by an hour-old link, nor by a verification link', async () => {
    const user = await signedInUser(gateway, { verified: false });
    const stale = await resetToken(user.email);
    await client.sendVerification(user);
    gateway.clock.advance(HOUR);
    for (const token of [stale, tokenIn(await lastMailTo(gateway, user.email)), '\0']) {
      expect((await client.resetPassword({ token, password: PASSWORD })).userErrors).toMatchObject([
        { field: 'token' },
      ]);
    }
  });

  test('reset stops a request that was already under way from making a key', async () => {
    const { accounts } = gateway.domain;
    const user = await signedInUser(gateway, { verified: false });
    const caller = { session: await accounts.lookUpSession(user.token, gateway.clock.now()) };
    await client.resetPassword({ token: await resetToken(user.email), password: PASSWORD });
    await expect(createKey(accounts, caller, user.id, {})).rejects.toThrow('Your session has ended.');
  });

  test('reset answers an unknown address like a known one', async () => {
    expect(await client.askForReset('nobody@example.com')).toEqual({ userErrors: [] });
    expect((await lastMailTo(gateway, 'nobody@example.com')).subject).toBe('No account has this address');
  });
});

describe('a new email', () => {
  test('takes effect once confirmed, and the old address is told', async () => {
    const user = await signedInUser(gateway, { password: PASSWORD });
    const email = 'new@example.com';
    const oldReset = await resetToken(user.email);
    expect((await client.changeEmail({ email }, user)).userErrors).toMatchObject([{ field: 'password' }]);
    expect((await client.changeEmail({ email, password: PASSWORD }, user)).user).toEqual({
      email: user.email,
      pendingEmail: email,
    });
    expect((await client.verify(tokenIn(await lastMailTo(gateway, email)), user)).user).toEqual({
      email,
      isEmailVerified: true,
    });
    expect((await lastMailTo(gateway, user.email)).subject).toBe('Your email address was changed');
    expect((await client.signIn({ email, password: PASSWORD })).userErrors).toEqual([]);
    expect((await client.resetPassword({ token: oldReset, password: PASSWORD })).token).toBeNull();
  });

  test('that is taken looks the same, but no link is mailed', async () => {
    const [user, { email }] = [await signedInUser(gateway), await signedInUser(gateway)];
    expect(await client.changeEmail({ email }, user)).toEqual({
      user: { email: user.email, pendingEmail: email },
      userErrors: [],
    });
    expect(tokenIn(await lastMailTo(gateway, email))).toBeUndefined();
  });

  test('goes to one account when two confirm it at once', async () => {
    const claims = [];
    for (const user of [await signedInUser(gateway), await signedInUser(gateway)]) {
      await client.changeEmail({ email: 'contested@example.com' }, user);
      claims.push([tokenIn(await lastMailTo(gateway, 'contested@example.com')), user]);
    }
    const results = await Promise.all(claims.map(([token, user]) => client.verify(token, user)));
    expect(results.map(({ userErrors }) => userErrors.length).sort()).toEqual([0, 1]);
  });
});

describe('the profile', () => {
  test('changes field by field, and null or nothing typed clears a field', async () => {
    const user = await signedInUser(gateway);
    const profile = {
      username: 'ada',
      name: 'Ada <b>',
      bio: 'One\nTwo',
      avatarUrl: 'https://example.com/a.png',
      timeZone: 'Europe/Lisbon',
      weekStart: 'SUNDAY',
      timeFormat: 12,
    };
    expect((await client.updateProfile({ ...profile, username: ' Ada ' }, user)).user).toEqual(profile);
    expect((await client.updateProfile({}, user)).user).toEqual(profile);
    expect((await client.updateProfile({ bio: null, avatarUrl: '' }, user)).user).toEqual({
      ...profile,
      bio: null,
      avatarUrl: null,
    });
  });

  test('gives a username to one of two who ask at once, in any letter case', async () => {
    const results = await Promise.all(
      ['grace', 'GRACE'].map(async (username) => client.updateProfile({ username }, await signedInUser(gateway))),
    );
    expect(results.flatMap(({ userErrors }) => userErrors)).toEqual([
      { field: 'username', message: 'That username is taken.' },
    ]);
  });

  test.each([
    { username: 'a@example.com' },
    { name: 'a\0' },
    { avatarUrl: 'javascript:alert(1)' },
    { timeZone: 'Mars/Olympus' },
    { timeZone: null },
    { timeFormat: 13 },
  ])('refuses %j', async (input) => {
    expect((await client.updateProfile(input, await signedInUser(gateway))).userErrors).toMatchObject([
      { field: Object.keys(input)[0] },
    ]);
  });

  test('stores any text as it was typed, or names the field', async () => {
    const user = await signedInUser(gateway);
    const text = fc.string({
      unit: fc.oneof(fc.constantFrom('\0', '\n', '\ud800', "'"), fc.string({ unit: 'binary', maxLength: 3 })),
      maxLength: 4,
    });
    const holds = fc.asyncProperty(fc.constantFrom('name', 'bio'), text, async (field, value) => {
      const result = await client.updateProfile({ [field]: value }, user);
      if (result.user) expect(result.user[field]).toBe(value.trim() || null);
      else expect(result.userErrors).toMatchObject([{ field }]);
    });
    await fc.assert(holds);
  });
});

describe('deleting the account', () => {
  test('takes the password, ends its keys and frees its address', async () => {
    const user = await signedInUser(gateway, { password: PASSWORD, plan: 1 });
    const key = await keyFor(gateway, user);
    expect((await client.deleteAccount(OTHER_PASSWORD, user)).userErrors).toMatchObject([{ field: 'password' }]);
    expect(await client.deleteAccount(PASSWORD, user)).toEqual({ userErrors: [] });
    expect([await client.viewer(user), await statusWithKey(gateway, key)]).toEqual([null, 401]);
    expect((await signedInUser(gateway, { email: user.email })).id).toBeGreaterThan(user.id);
  });

  test('takes a fresh session where there is no password', async () => {
    const user = await signedInUser(gateway);
    gateway.clock.advance(11 * MINUTE);
    expect((await client.deleteAccount('', user)).userErrors[0].message).toMatch(/^Sign out and in again/);
  });

  test('reaches a service that failed at first', async () => {
    const user = await signedInUser(gateway);
    const told = [];
    onUserDeleted(gateway.domain.accounts, async (id) => {
      if (told.push(id) === 1) throw new Error('The store is away.');
    });
    await gateway.graphql('mutation { userDelete { __typename } }', {}, user.headers);
    gateway.clock.advance(2 * MINUTE);
    await gateway.runJobs();
    await gateway.runJobs();
    expect(told).toEqual([user.id, user.id]);
  });
});
