import { describe, expect, onTestFinished, test } from 'vitest';
import { OTHER_PASSWORD, PASSWORD, statusWithKey } from '../support/accounts.ts';
import { loadAccounts, loadCatalogue, nameServerForTest } from '../support/breaches.ts';
import { expectText } from '../support/browser.ts';
import { gatewayForSuite, gatewayForTest } from '../support/gateway.ts';
import { startIdentityProvider } from '../support/identity-provider.ts';
import { lastMailTo } from '../support/mail.ts';
import { signedInUser } from '../support/users.ts';
import { consoleForSuite, linkIn } from './console.ts';

const open = consoleForSuite();
const gateway = gatewayForSuite({ env: { HEXGATE_ADDRESS_PER_SECOND: '100' } });

describe('signing in', () => {
  test('a visitor signs up, confirms the address, sees its exposure and signs out', async () => {
    const email = 'ada@example.com';
    await loadCatalogue(gateway);
    await loadAccounts(gateway, 'Clinic', [email]);
    const { page, fill, press, sees } = await open(gateway, '/sign-in');
    await press('Create an account');
    await fill({ Email: email, Password: 'short' });
    await press('Create account');
    await expectText(page.getByRole('alert'), /characters/);
    expect(await page.getByLabel('Password').getAttribute('aria-invalid')).toBe('true');
    await fill({ Password: PASSWORD });
    await press('Create account');
    await sees(`Open the link that was mailed to ${email}`);
    await page.goto(linkIn(await lastMailTo(gateway, email)));
    await press('Confirm');
    await sees('Clinic');
    await press('Sign out', page.getByRole('banner'));
    await page.getByRole('link', { name: 'Sign in', exact: true }).waitFor();
    await page.goto('/account');
    await sees('New here?');
  });

  test('a private page asks for the password in place, and says when it is wrong', async () => {
    const { email } = await signedInUser(gateway, { password: PASSWORD });
    const { fill, press, sees } = await open(gateway, '/account/keys');
    await fill({ Email: email, Password: OTHER_PASSWORD });
    await press('Sign in');
    await sees('The email or the password is wrong.');
    await fill({ Password: PASSWORD });
    await press('Sign in');
    await sees('You have no keys yet.');
  });

  test('a forgotten password is reset through the mailed link', async () => {
    const { email } = await signedInUser(gateway);
    const { page, fill, press, sees } = await open(gateway, '/sign-in');
    await fill({ Email: email });
    await press('Forgot it?');
    await press('Send a reset link');
    await sees('a link is on its way');
    await page.goto(linkIn(await lastMailTo(gateway, email)));
    await fill({ 'New password': OTHER_PASSWORD });
    await press('Set password');
    await sees(email);
  });

  test.each(['//localhost:1', '/\\localhost:1', '/\t/localhost:1', 'http://localhost:1'])(
    'it does not lead on to %j',
    async (returnTo) => {
      const { page, sees } = await open(
        gateway,
        `/sign-in?${new URLSearchParams({ returnTo })}`,
        await signedInUser(gateway),
      );
      await sees('Your overview');
      expect(page.url()).toBe(`${gateway.url}/account`);
    },
  );

  test('the outside provider signs a user in and back to the page, or the reason is shown', async () => {
    const provider = await startIdentityProvider();
    onTestFinished(provider.close);
    const { page, follow, sees } = await open(await gatewayForTest({ env: provider.env }), '/sign-in');
    provider.claims = { sub: 'no-email' };
    await follow('Continue with Example ID');
    await sees('The provider did not share an email address.');
    provider.claims = { sub: 'grace', email: 'grace@example.com', email_verified: true };
    await page.goto('/account/profile');
    await follow('Continue with Example ID');
    await sees('It is grace@example.com now.');
  });

  test('closed sign-up is not offered', async () => {
    const { page, sees } = await open(await gatewayForTest({ env: { HEXGATE_SIGNUP: 'closed' } }), '/sign-in');
    await sees('Forgot it?');
    expect(await page.getByText('Create an account').count()).toBe(0);
  });
});

test('a user edits the profile, changes the password and the email, and deletes the account', async () => {
  const user = await signedInUser(gateway, { password: PASSWORD });
  const { page, section, fill, press, sees } = await open(gateway, '/account/profile', user);
  await fill({ Name: 'Grace H.', Username: 'grace' });
  await page.getByLabel('Time zone').selectOption('Europe/Lisbon');
  await press('Save profile');
  await sees('Your profile is saved.');
  expect(await gateway.data('{ viewer { name username timeZone } }', {}, user.headers)).toEqual({
    viewer: { name: 'Grace H.', username: 'grace', timeZone: 'Europe/Lisbon' },
  });
  await fill({ 'Current password': PASSWORD, 'New password': OTHER_PASSWORD }, section('Password'));
  await press('Change password');
  await sees('Your password is changed.');
  await fill({ 'Current password': OTHER_PASSWORD, 'New email': 'next@example.com' }, section('Email'));
  await press('Change email');
  await sees('mailed to next@example.com');
  await fill({ 'Current password': OTHER_PASSWORD }, section('Delete your account'));
  await press('Delete account');
  await page.waitForURL('/');
  await page.getByRole('link', { name: 'Sign in', exact: true }).waitFor();
});

test('a form keeps what was typed while the server is out of reach', async () => {
  const { page, fill, press, sees } = await open(gateway, '/account/profile', await signedInUser(gateway));
  await fill({ Bio: 'A long story.' });
  await page.route('/graphql', (route) => route.abort());
  await press('Save profile');
  await sees('The server could not be reached.');
  await page.unrouteAll();
  await press('Save profile');
  await sees('Your profile is saved.');
  expect(await page.getByLabel('Bio').inputValue()).toBe('A long story.');
});

test('a session that has ended elsewhere is asked for again on the next page', async () => {
  const user = await signedInUser(gateway);
  const { follow, sees } = await open(gateway, '/account/keys', user);
  await sees('You have no keys yet.');
  await gateway.data('mutation { sessionDelete { userErrors { message } } }', {}, user.headers);
  await follow('Domains');
  await sees('New here?');
});

test('a new key is shown once, and works until it is revoked', async () => {
  const { page, fill, press, sees } = await open(gateway, '/account/keys', await signedInUser(gateway, { plan: 2 }));
  await sees(/Pwned 2\s+Searches a minute\s+50/);
  await fill({ Name: 'Nightly job' });
  await press('Create key');
  const key = await page.getByRole('status').locator('code').innerText();
  expect(await statusWithKey(gateway, key)).toBe(200);
  await page.reload();
  await sees('Nightly job');
  expect(await page.content()).not.toContain(key);
  await press('Revoke');
  await sees('You have no keys yet.');
  expect(await statusWithKey(gateway, key)).toBe(401);
});

describe('a domain', () => {
  async function added() {
    const dns = await nameServerForTest();
    const own = await gatewayForTest({ env: { HEXGATE_DNS_SERVERS: dns.address } });
    await loadCatalogue(own);
    await loadAccounts(own, 'Shop', ['sales@firm.example']);
    const user = await open(own, '/account/domains', await signedInUser(own, { plan: 1 }));
    await user.fill({ Domain: 'Firm.example' });
    await user.press('Add domain');
    await user.sees('Prove that you control this domain');
    return { ...user, dns, own };
  }

  test('is verified by its DNS record, shows its results and is removed', async () => {
    const { page, dns, section, follow, press, sees } = await added();
    await press('Check the record');
    await expectText(page.getByRole('alert'), 'TXT');
    dns.records.set('firm.example', [await section('Verify by DNS').locator('code').innerText()]);
    await press('Check the record');
    await sees(/Verified by a DNS record.*sales@firm.example\s+Shop/s);
    await follow('Domains');
    await press('Remove');
    await sees('You have added no domain.');
  });

  test('is verified by a mailed link', async () => {
    const { page, own, press, sees } = await added();
    await page.getByLabel('Send a link to').selectOption('security@firm.example');
    await press('Send the link');
    await sees('The link is on its way.');
    await page.goto(linkIn(await lastMailTo(own, 'security@firm.example')));
    await press('Verify');
    await sees(/Verified by a mailed link.*1 breached address/s);
  });
});
