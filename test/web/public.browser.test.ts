import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { importRepos, listed, ROOMY } from '../repos/samples.ts';
import { expectText } from '../support/browser.ts';
import { importBreaches, publishedBreach } from '../support/catalogue.ts';
import { gatewayForSuite, gatewayForTest } from '../support/gateway.ts';
import { signedInUser } from '../support/users.ts';
import { consoleForSuite } from './console.ts';

const open = consoleForSuite();
const gateway = gatewayForSuite({ env: { ...ROOMY, HEXGATE_ADDRESS_PER_SECOND: '100' } });

describe('the breach catalogue', () => {
  test('is paged and searched, and leads to each breach', async () => {
    const own = await gatewayForTest();
    await importBreaches(
      own,
      Array.from({ length: 30 }, (_, index) => publishedBreach(`Site${10 + index}`)),
    );
    const { follow, fill, press, sees, page } = await open(own, '/breaches');
    await sees(/30 breaches.*Site10/s);
    await follow('Next page');
    await sees('Site39');
    await fill({ 'Title or domain': 'nothing like it' });
    await press('Search');
    await sees('No breach matches that search.');
    await fill({ 'Title or domain': ' site12 ' });
    await press('Search');
    await follow('Site12');
    await sees('About Site12.');
    await expect.poll(() => page.title()).toBe('Site12 · Hexgate');
    await page.goBack();
    await sees('1 breach\n');
    expect(await page.getByLabel('Title or domain').inputValue()).toBe('site12');
  });

  test('keeps only emphasis and web links of a description, and shows a title as text', async () => {
    const Description =
      '<em onclick="x()">Bad</em> <a href="https://news.example/" style="color:red">news</a> <a href="javascript:x()">link</a>' +
      '<img src="https://ads.example/a.png"><script>x()</script><form><input></form>';
    await importBreaches(gateway, [publishedBreach('Marked', { Title: '<b>Marked</b>', Description })]);
    // The sanitizer must hold without the content security policy behind it.
    const { page, sees } = await open(gateway, '/breaches/marked', undefined, { bypassCSP: true });
    await sees('<b>Marked</b>');
    expect(await page.locator('.prose').innerHTML()).toBe(
      '<em>Bad</em> <a href="https://news.example/">news</a> <a>link</a>',
    );
  });

  test('shows the day of a breach unshifted in any time zone', async () => {
    await importBreaches(gateway, [publishedBreach('Dated', { AddedDate: '2020-06-01T02:00:00Z' })]);
    const { sees } = await open(gateway, '/breaches/Dated', undefined, { timezoneId: 'America/Los_Angeles' });
    await sees(/Breached\s+Mar 1, 2020\s+Added\s+May 31, 2020/);
  });

  test('names a breach that does not exist as it was typed', async () => {
    await (await open(gateway, '/breaches/a%2Fb%20%3F')).sees('No breach is named “a/b ?”.');
  });
});

describe('the password check', () => {
  const password = 'pässword one';

  test('sends five characters of the hash and nothing else, also without crypto.subtle', async () => {
    await gateway.run(['import', 'passwords', '-', '--plain'], `${password}\n`.repeat(3));
    const { page, fill, press, sees } = await open(gateway, '/passwords');
    await page.evaluate('delete Crypto.prototype.subtle');
    await fill({ Password: password });
    const sent = page.waitForRequest((request) => request.postData()?.includes('PasswordRange'));
    await press('Check');
    await sees('This password has been seen 3 times');
    const prefix = createHash('sha1').update(password).digest('hex').slice(0, 5).toUpperCase();
    expect((await sent).postDataJSON().variables).toEqual({ prefix });
    expect(page.url()).toBe(`${gateway.url}/passwords`);
  });

  test("never gives a verdict from another password's range", async () => {
    await gateway.run(['import', 'passwords', '-', '--plain'], `${password}\n`);
    const { page, fill, press, sees } = await open(gateway, '/passwords');
    await fill({ Password: 'an unlisted phrase' });
    await press('Check');
    await sees('in none of the lists');
    await page.route('/graphql', () => undefined);
    await fill({ Password: password });
    await press('Check');
    await page.getByRole('progressbar').waitFor();
    expect(await page.getByText('in none of the lists').count()).toBe(0);
  });

  test('calls no password safe while no list is loaded', async () => {
    const { page, fill, press } = await open(await gatewayForTest(), '/passwords');
    await fill({ Password: password });
    await press('Check');
    await expectText(page.getByRole('alert'), 'hexgate import passwords');
    expect(await page.getByRole('status').count()).toBe(0);
  });
});

test('the address converter spells an address, copies a spelling and explains a bad one', async () => {
  const permissions = ['clipboard-read'];
  const { page, fill, press, sees } = await open(gateway, '/addresses', undefined, { permissions });
  await fill({ Address: `0:${'0'.repeat(64)}` });
  await page.keyboard.press('Enter');
  await sees('A valid raw address');
  await press('Copy Bounceable');
  await expect
    .poll(() => page.evaluate('navigator.clipboard.readText()'))
    .toBe('EQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAM9c');
  await fill({ Address: 'not one' });
  await press('Convert');
  await expectText(page.getByRole('alert'), /address/);
});

describe('the repositories', () => {
  test('are sorted, searched and filtered by a visitor, who must sign in to vote', async () => {
    await importRepos(gateway, [
      listed(1, 'ada/engine', { upvote_count: 9, language: 'Rust' }),
      listed(2, 'bob/loom', { created_at: '2026-02-01 00:00:00', description: '<i>100%25</i> cotton' }),
    ]);
    const { page, follow, fill, press, sees } = await open(gateway, '/repositories');
    await follow('Top');
    await sees(/ada\/engine.*bob\/loom/s);
    await follow('New');
    await sees(/bob\/loom.*ada\/engine/s);
    await fill({ 'Name or description': '100%25' });
    await press('Search');
    await sees(/1 repository.*<i>100%25<\/i> cotton/s);
    await fill({ 'Name or description': '', Language: 'rust' });
    await press('Search');
    await follow('9 upvotes for engine');
    await sees('New here?');
    expect(new URL(page.url()).searchParams.get('returnTo')).toBe('/repositories?sort=NEW&language=rust');
  });

  test('take a submission, a vote and its withdrawal from a user', async () => {
    const { page, fill, press, sees } = await open(gateway, '/repositories', await signedInUser(gateway));
    await press('Submit a repository');
    await fill({ Address: 'https://elsewhere.example/a/b' });
    await press('Submit');
    await expectText(page.getByRole('alert'), 'github.com');
    await fill({ Address: 'https://github.com/cy/kiln', Description: 'Fires clay.' });
    await press('Submit');
    await sees(/cy\/kiln\s+Fires clay./);
    await press('0 upvotes for kiln');
    await press('1 upvotes for kiln');
    await sees(/0\s+upvotes for kiln/);
  });
});

test('a page says when the server cannot be reached, and recovers', async () => {
  const { page, follow, press, sees } = await open(gateway, '/addresses');
  await page.route('/graphql', (route) => route.abort());
  await follow('Breaches');
  await sees('The server could not be reached.');
  await page.unrouteAll();
  await press('Try again');
  await sees(/\d+ breach/);
});

test('a chosen theme overrides the system’s and is remembered', async () => {
  const { page, sees } = await open(gateway, '/addresses', undefined, { colorScheme: 'light' });
  const background = () => page.evaluate('getComputedStyle(document.body).backgroundColor');
  expect(await background()).toBe('rgb(246, 247, 248)');
  await page.getByLabel('Theme').selectOption('Dark');
  await page.reload();
  await sees('TON addresses');
  expect(await background()).toBe('rgb(13, 17, 21)');
});

test('on a phone, the menu opens and is used from the keyboard', async () => {
  const { page, sees } = await open(gateway, '/addresses', undefined, { viewport: { width: 360, height: 700 } });
  await sees('TON addresses');
  for (const key of ['Tab', 'Tab', 'Tab', 'Enter', 'Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await sees('Every incident in the catalogue');
  await expect.poll(() => page.evaluate('document.activeElement.id')).toBe('content');
  await page.getByRole('navigation', { name: 'Main' }).waitFor({ state: 'hidden' });
});
