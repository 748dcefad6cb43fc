import { describe, expect, test } from 'vitest';
import { onUnverifiedAccountReset } from '../../src/domain/accounts/events.ts';
import { hashPassword, MAX_WAITING } from '../../src/domain/accounts/password-hash.ts';
import { DAY } from '../../src/domain/clock.ts';
import { SignInDocument } from '../generated/graphql.ts';
import { accountClient, OTHER_PASSWORD, PASSWORD, statusWithKey } from '../support/accounts.ts';
import { errorsOf, gatewayForSuite, gatewayForTest } from '../support/gateway.ts';
import { lastMailTo, sentMail, tokenIn } from '../support/mail.ts';
import { signedInUser } from '../support/users.ts';
import { frontOf } from '../upstream/front.ts';

const SIGN_UP = 'mutation ($input: UserCreateInput!) { userCreate(input: $input) { token } }';

describe('signing up', () => {
  const gateway = gatewayForSuite();
  const client = accountClient(gateway);

  test('starts a session with no plan, and the mailed link verifies the address once', async () => {
    const user = await client.signUp({ email: ' Ada@Example.com ', password: PASSWORD });
    expect(await client.viewer(user, 'email isEmailVerified isAdmin username subscription { isActive }')).toEqual({
      email: 'ada@example.com',
      isEmailVerified: false,
      isAdmin: false,
      username: null,
      subscription: null,
    });
    const mail = await lastMailTo(gateway, 'ada@example.com');
    expect(mail.text).toContain(`${gateway.url}/verify-email?token=`);
    expect((await client.verify(tokenIn(mail), user)).user.isEmailVerified).toBe(true);
    expect((await client.verify(tokenIn(mail), user)).userErrors).toMatchObject([{ field: 'token' }]);
  });

  test('can leave the mail for later, and its link lasts a day', async () => {
    const email = 'later@example.com';
    const user = await client.signUp({ email, password: PASSWORD, sendVerification: false });
    expect(await lastMailTo(gateway, email)).toBeUndefined();
    await client.sendVerification(user);
    const token = tokenIn(await lastMailTo(gateway, email));
    gateway.clock.advance(DAY);
    expect((await client.verify(token, user)).userErrors[0].message).toMatch(/has expired/);
  });

  test('answers a registered address like any other, and tells only its mailbox', async () => {
    const email = 'taken@example.com';
    const holder = await signedInUser(gateway, { email, password: PASSWORD, admin: true });
    const claimant = await client.signUp({ email, password: OTHER_PASSWORD });
    expect(claimant).toMatchObject({ user: { email, isEmailVerified: false }, userErrors: [] });
    const mail = await lastMailTo(gateway, email);
    expect([mail.subject, tokenIn(mail)]).toEqual(['You already have an account', undefined]);

    expect((await client.signIn({ email, password: OTHER_PASSWORD })).user.id).toBe(claimant.user.id);
    expect((await client.signIn({ email, password: PASSWORD })).user.id).toBe((await client.viewer(holder, 'id')).id);
    expect(await client.viewer(claimant, 'isAdmin')).toEqual({ isAdmin: false });
    const salts = await gateway.domain.accounts.store.db
      .selectFrom('users')
      .select('password_hash')
      .where('email', '=', email)
      .execute();
    expect(new Set(salts.map(({ password_hash }) => password_hash.split('$')[4])).size).toBe(1);
  });

  test('twice with one password makes one account', async () => {
    const input = { email: 'twice@example.com', password: PASSWORD };
    expect((await client.signUp(input)).user.id).toBe((await client.signUp(input)).user.id);
  });

  test("with another's address neither blocks its owner nor gains from their click", async () => {
    const email = 'owner@example.com';
    const claimant = await client.signUp({ email, password: OTHER_PASSWORD });
    const strayToken = tokenIn(await lastMailTo(gateway, email));
    const stray = await gateway.graphql(`mutation { emailVerify(token: "${strayToken}") { user { id } } }`);
    expect(errorsOf(stray)).toEqual([{ code: 'UNAUTHENTICATED', message: 'Sign in first.' }]);

    const owner = await client.signUp({ email, password: PASSWORD });
    expect((await client.verify(strayToken, owner)).userErrors[0].message).toMatch(/for another account/);
    await client.verify(tokenIn(await lastMailTo(gateway, email)), owner);
    expect((await client.verify(strayToken, claimant)).userErrors[0].message).toMatch(/Another account has confirmed/);
    expect(await client.viewer(owner)).toEqual({ email, isEmailVerified: true });
    expect(await client.viewer(claimant)).toEqual({ email, isEmailVerified: false });
  });

  test("leaves a claimant nothing once the address's owner resets the password", async () => {
    const email = 'reclaimed@example.com';
    const told = [];
    onUnverifiedAccountReset(gateway.domain.accounts, async (id) => told.push(id));
    const claimant = await signedInUser(gateway, { email, verified: false });
    const { secret } = await client.createKey({}, claimant);
    await client.changeEmail({ email: 'claimant@example.com' }, claimant);
    await client.askForReset(email);

    const owner = await client.resetPassword({ token: tokenIn(await lastMailTo(gateway, email)), password: PASSWORD });
    expect(await client.viewer(owner, 'isEmailVerified pendingEmail')).toEqual({
      isEmailVerified: true,
      pendingEmail: null,
    });
    expect(await client.viewer(claimant)).toBeNull();
    expect(await statusWithKey(gateway, secret)).toBe(401);
    expect(told).toEqual([claimant.id]);
  });

  test.each([
    [{ email: 'nobody' }, 'email', /an email address/],
    [{ email: 'a@example.com, b@example.com' }, 'email', /an email address/],
    [{ email: 'a@example.com\r\nBcc: b@example.com' }, 'email', /an email address/],
    [{ email: 'a\0@example.com' }, 'email', /an email address/],
    [{ email: `${'a'.repeat(250)}@example.com` }, 'email', /an email address/],
    [{ password: 'short' }, 'password', /8 characters at least/],
    [{ password: 'x'.repeat(257) }, 'password', /256 characters at most/],
  ])('refuses bad input, case %#', async (input, field, message) => {
    const { userErrors } = await client.signUp({ email: 'bad@example.com', password: PASSWORD, ...input });
    expect(userErrors).toEqual([{ field, message: expect.stringMatching(message) }]);
  });
});

test.each(['sunshine123', 'ｓｕｎｓｈｉｎｅ１２３'])(
  '%s is refused if the range service knows it',
  async (password) => {
    const gateway = await gatewayForTest();
    await gateway.run(['import', 'passwords', '-', '--plain'], 'sunshine123\n');
    const { userErrors } = await accountClient(gateway).signUp({ email: 'a@example.com', password });
    expect(userErrors).toEqual([
      { field: 'password', message: 'That password has appeared in a breach. Choose another.' },
    ]);
  },
);

test('no password goes unchecked while the password upstream is down, and signing in still works', async () => {
  const origin = await gatewayForTest();
  await origin.run(['import', 'passwords', '-', '--plain'], 'sunshine123\n');
  const { proxy, front } = await frontOf(origin, 'PASSWORDS');
  const input = { email: 'a@example.com', password: PASSWORD };
  await accountClient(front).signUp(input);
  proxy.fault = () => ({ status: 500 });
  const other = { email: 'b@example.com', password: 'sunshine123' };
  expect(errorsOf(await front.graphql(SIGN_UP, { input: other }))).toEqual([
    { code: 'UPSTREAM_FAILED', message: 'The passwords upstream answered with status 500.' },
  ]);
  expect((await accountClient(front).signIn(input)).user.email).toBe(input.email);
});

test("closed sign-up refuses new accounts, while the operator's users sign in", async () => {
  const gateway = await gatewayForTest({ env: { HEXGATE_SIGNUP: 'closed' } });
  const input = { email: 'a@example.com', password: PASSWORD };
  expect(await gateway.data('{ signInOptions { isSignUpOpen provider { name } } }')).toEqual({
    signInOptions: { isSignUpOpen: false, provider: null },
  });
  expect(errorsOf(await gateway.graphql(SIGN_UP, { input }))).toMatchObject([{ code: 'FORBIDDEN' }]);
  await gateway.run(['user', 'create', input.email, '--password-stdin'], `${PASSWORD}\r\n`);
  expect(await gateway.data(SignInDocument, input)).toEqual({
    sessionCreate: { user: { email: input.email }, userErrors: [] },
  });
});

describe('throttles', () => {
  const gateway = gatewayForSuite({ env: { HEXGATE_TRUST_PROXY: '127.0.0.1' } });
  const from = (host: number) => ({ 'x-forwarded-for': `192.0.2.${host}` });
  const reset = (email: string, host: number) =>
    gateway.graphql(
      'mutation ($email: String!) { passwordResetSend(email: $email) { __typename } }',
      { email },
      from(host),
    );
  async function spend(throttle: string, times: number, address: string, emailAt: (index: number) => string) {
    for (let index = 0; index < times; index++)
      await gateway.domain.accounts.throttles[throttle]({ address }, emailAt(index));
  }

  test('let five mails of a kind an hour go to one address, whoever asks', async () => {
    for (let host = 1; host <= 5; host++) expect(errorsOf(await reset('flooded@example.com', host))).toEqual([]);
    expect(errorsOf(await reset('FLOODED@example.com', 6))).toEqual([
      { code: 'RATE_LIMITED', message: 'Too many mails. Try again in 60 min.' },
    ]);
    expect(await sentMail(gateway)).toHaveLength(5);
  });

  test.each([
    ['password', SignInDocument, 100, 20, (input) => input],
    ['signUp', SIGN_UP, 30, 5, (input) => ({ input })],
  ])('count %s by caller and by address', async (throttle, document, perCaller, perAddress, variablesOf) => {
    const attempt = async (email: string, host: number) =>
      errorsOf(await gateway.graphql(document, variablesOf({ email, password: PASSWORD }), from(host))).map(
        ({ code }) => code,
      );
    await spend(throttle, perCaller - 1, '192.0.2.10', (index) => `${index}@example.com`);
    await spend(throttle, perAddress - 1, '192.0.2.11', () => 'target@example.com');
    expect(await attempt('target@example.com', 10)).toEqual([]);
    expect(await attempt('other@example.com', 10)).toEqual(['RATE_LIMITED']);
    expect(await attempt('target@example.com', 12)).toEqual(['RATE_LIMITED']);
  });
});

test('the hashing queue refuses what it has no room for, and recovers', async () => {
  const cheapHash = () => hashPassword(PASSWORD, 'scrypt$2$1$1$salt');
  const results = await Promise.allSettled(Array.from({ length: MAX_WAITING + 5 }, cheapHash));
  expect(results.flatMap((result) => result.reason?.code ?? [])).toEqual(Array(3).fill('UNAVAILABLE'));
  expect(await cheapHash()).toBe(results[0].value);
});
