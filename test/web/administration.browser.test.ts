import { expect, test } from 'vitest';
import { actingAs, CALLBACK, statusFor } from '../oauth/support.ts';
import { importRepos, listed, namesIn, ROOMY } from '../repos/samples.ts';
import { expectText } from '../support/browser.ts';
import { gatewayForSuite } from '../support/gateway.ts';
import { signedInUser } from '../support/users.ts';
import { consoleForSuite } from './console.ts';

const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

const open = consoleForSuite();
const gateway = gatewayForSuite({ env: ROOMY });
const asAdmin = async (path: string) => open(gateway, path, await signedInUser(gateway, { admin: true }));

async function registered(name: string) {
  const owner = await signedInUser(gateway);
  const developer = await open(gateway, '/account/clients', owner);
  const { page, fill, follow, press } = developer;
  await press('Register a client');
  await fill({ Name: name, 'Redirect URIs': `${CALLBACK}\n\n` });
  await page
    .getByLabel('Logo')
    .setInputFiles({ name: 'logo.png', mimeType: 'image/png', buffer: Buffer.from(PIXEL, 'base64') });
  await press('Register');
  await expectText(page.getByRole('alert'), /scope/i);
  await page.getByRole('checkbox', { name: /^PROFILE_READ/ }).check();
  await press('Register');
  const secret = await page.getByRole('status').locator('code').innerText();
  await expect.poll(() => page.locator('img.app-logo').evaluate((logo) => logo.naturalWidth)).toBe(1);
  await follow(name);
  const clientId = await developer.section('Registration').locator('code').innerText();
  return { developer, app: actingAs(gateway, { clientId, secret, owner }) };
}

test('a client is registered, approved, authorized by a user and revoked by that user', async () => {
  const { developer, app } = await registered('Planner');
  const reviewer = await asAdmin('/admin/review');
  await reviewer.press('Approve', reviewer.section('Planner'));
  await reviewer.sees('No client is pending.');
  await developer.page.reload();
  await developer.sees(/State\s+Approved/);

  const user = await signedInUser(gateway);
  const tokens = await app.tokens(user);
  const { press, sees } = await open(gateway, '/account/apps', user);
  await sees('Planner');
  await press('Revoke');
  await sees('No app has access to your account.');
  expect(await statusFor(gateway, tokens)).toBe(401);
});

test('an approval does not cover an unseen edit, and the owner reads why a client was rejected', async () => {
  const { developer } = await registered('Diary');
  const reviewer = await asAdmin('/admin/review');
  await reviewer.sees('Diary');
  await developer.fill({ Name: 'Official Diary' });
  await developer.press('Save changes');
  await developer.sees('The client is saved.');
  await reviewer.press('Approve');
  await expectText(reviewer.section('Official Diary').getByRole('alert'), /changed|edited/);
  await reviewer.press('Reject');
  await reviewer.fill({ Reason: 'It is not official.' });
  await reviewer.press('Reject client');
  await reviewer.sees('No client is pending.');
  await developer.page.reload();
  await developer.sees('It is not official.');
});

test('an owner rotates a secret and deletes the client', async () => {
  const { developer, app } = await registered('Rota');
  const { page, press, sees } = developer;
  await press('New secret');
  const secret = await page.getByRole('status').locator('code').innerText();
  await expectText(page.getByRole('table'), secret.slice(-4));
  await press('Revoke', page.getByRole('row', { name: `…${app.secret.slice(-4)}` }));
  await expect.poll(() => page.getByRole('button', { name: 'Revoke' }).count()).toBe(1);
  expect(await statusFor(gateway, await actingAs(gateway, { ...app, secret }).tokens())).toBe(200);
  await press('Delete client');
  await sees('You have registered no client.');
});

test('an administrator gives a user a plan, and the act is recorded', async () => {
  const { email } = await signedInUser(gateway, { email: 'customer@example.com' });
  const { page, fill, follow, press, sees } = await asAdmin('/admin/users');
  await fill({ 'Start of an email, or @username': 'custom' });
  await press('Search');
  await sees('1 user\n');
  await press('Change plan');
  await page.getByLabel('Plan', { exact: true }).selectOption('Pwned 3');
  await fill({ 'Last day': '2099-05-04' });
  await press('Assign plan');
  await sees(/Pwned 3\s+May 4, 2099/);
  await follow('Feeds and activity');
  await sees(new RegExp(`plan.assign\\s+.*${email}`));
});

test('an administrator boosts a repository, ends the boost and removes it', async () => {
  await importRepos(gateway, [listed(1, 'ada/popular', { upvote_count: 50 }), listed(2, 'bob/quiet')]);
  const { page, press, sees } = await asAdmin('/admin/boosts');
  const quiet = page.getByRole('row', { name: 'bob/quiet' });
  await press('Boost', quiet);
  await press('Start boost');
  await sees(/bob\/quiet Boosted.*ada\/popular/s);
  await press('End boost');
  await sees(/ada\/popular.*bob\/quiet/s);
  await press('Remove', quiet);
  await sees('1 repository');
  expect(await namesIn(gateway)).toEqual(['popular']);
});

test('other users are not shown the administration', async () => {
  const { page, sees } = await open(gateway, '/admin/users', await signedInUser(gateway));
  await sees('Administrators only');
  expect(await page.getByRole('link', { name: 'Review queue' }).count()).toBe(0);
});
