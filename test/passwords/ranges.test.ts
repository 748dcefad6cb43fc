import { hash } from 'node:crypto';
import * as hibp from 'hibp';
import { beforeAll, describe, expect, test } from 'vitest';
import { isPwned } from '../../src/domain/passwords/pwned.ts';
import { PasswordRangeDocument } from '../generated/graphql.ts';
import { errorsOf, gatewayForSuite, gatewayForTest } from '../support/gateway.ts';
import { importList, listLines, rangeLines, rangeText, sha1 } from './samples.ts';

const SIZES = { '00000': 0, '0000A': 1, ABCDE: 900, F0000: 999, F0001: 1000, FFFFF: 2000 };

describe('loaded ranges', () => {
  const gateway = gatewayForSuite();
  beforeAll(async () => {
    await importList(gateway, [
      ...Object.entries(SIZES).flatMap(([prefix, size]) => listLines(prefix, size)),
      `${sha1('popular')}:5000000000`,
    ]);
    await importList(gateway, listLines('ABCDE', 3, 27));
    await gateway.run(['import', 'passwords', '-', '--plain'], 'password\npässword\npassword\n');
  });

  test.each([
    ['gzip', 'gzip'],
    ['identity', null],
    ['gzip;q=0', null],
  ])('a client that accepts %s gets the text and its MD5, with no user agent', async (accepted, encoding) => {
    const headers = { 'accept-encoding': accepted, 'user-agent': '', origin: 'https://elsewhere.example' };
    const response = await gateway.request('/Range/abcde/', { headers });
    expect(Buffer.from(await response.arrayBuffer()).toString()).toBe(rangeText('ABCDE', 900));
    expect(response.headers.get('content-encoding')).toBe(encoding);
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'content-type': 'text/plain',
      'content-md5': hash('md5', rangeText('ABCDE', 900), 'base64'),
      'access-control-allow-origin': '*',
      vary: 'Accept-Encoding, Add-Padding',
    });
  });

  test.each([
    ['?mode=ntlm', rangeText('ABCDE', 3, 27)],
    ['?MODE=NTLM', rangeText('ABCDE', 3, 27)],
    ['?mode=md5', rangeText('ABCDE', 900)],
    ['?mode=a&mode=b', rangeText('ABCDE', 900)],
  ])('%s picks the hash type', async (query, body) => {
    expect(await gateway.get(`/range/ABCDE${query}`)).toEqual({ status: 200, body });
  });

  test('a prefix that a list has no hashes for is an empty range', async () => {
    expect(await gateway.get('/range/12345')).toEqual({ status: 200, body: '' });
    expect(await gateway.data(PasswordRangeDocument, { prefix: '12345' })).toEqual({ passwordRange: [] });
  });

  test.each(['ABCD', 'ABCDEF', 'ABCDG', '0x123', '%00BCDE', '-1234', 'ABCDE%0A', ''])(
    'the prefix "%s" is refused',
    async (prefix) => {
      const message = 'The hash prefix was not in a valid format';
      expect(await gateway.get(`/range/${prefix}`)).toEqual({ status: 400, body: message });
      expect(errorsOf(await gateway.graphql(PasswordRangeDocument, { prefix }))).toEqual([
        { code: 'INVALID_INPUT', message },
      ]);
    },
  );

  test.each(Object.entries(SIZES))(
    'padding keeps every row of %s, which has %i, and is sorted',
    async (prefix, size) => {
      const [least, most] = size < 1000 ? [800, 1000] : [size + 10, size + 209];
      const bodies = new Set();
      for (let attempt = 0; attempt < 10; attempt++) {
        const response = await gateway.request(`/range/${prefix}`, { headers: { 'add-padding': 'True' } });
        const body = await response.text();
        const lines = body.split('\r\n');
        bodies.add(body);
        expect(lines.filter((line) => !/^[0-9A-F]{35}:0$/.test(line))).toEqual(rangeLines(prefix, size));
        expect(lines).toEqual([...new Set(lines)].sort());
        expect(lines.length).toBeGreaterThanOrEqual(least);
        expect(lines.length).toBeLessThanOrEqual(most);
        expect(['cache-control', 'etag', 'content-md5'].map((name) => response.headers.get(name))).toEqual([
          'no-store',
          null,
          hash('md5', body, 'base64'),
        ]);
      }
      expect(bodies.size).toBe(10);
    },
  );

  test('NTLM padding has NTLM length', async () => {
    const { body } = await gateway.get('/range/ABCDE?mode=ntlm', { 'add-padding': 'true' });
    expect(body.split('\r\n').filter((line) => !/^[0-9A-F]{27}:0$/.test(line))).toEqual(rangeLines('ABCDE', 3, 27));
  });

  test('GraphQL gives both hash types, and counts past 2^32', async () => {
    const [prefix, suffix] = [sha1('popular').slice(0, 5), sha1('popular').slice(5)];
    expect(await gateway.data(PasswordRangeDocument, { prefix })).toEqual({ passwordRange: [{ suffix, count: 5e9 }] });
    expect(await gateway.data(PasswordRangeDocument, { prefix: '8846f', type: 'NTLM' })).toEqual({
      passwordRange: [{ suffix: '7EAEE8FB117AD06BDD830B7586C', count: 2 }],
    });
  });

  test('the hibp client reads them, given only the base URL', async () => {
    const baseUrl = gateway.url;
    expect(await hibp.pwnedPassword('password', { baseUrl })).toBe(2);
    expect(await hibp.pwnedPassword('pässword', { baseUrl, addPadding: true })).toBe(1);
    expect(await hibp.pwnedPassword('never seen', { baseUrl, addPadding: true })).toBe(0);
    expect(await hibp.pwnedPasswordRange('8846F', { baseUrl, mode: 'ntlm' })).toEqual({
      '7EAEE8FB117AD06BDD830B7586C': 2,
    });
  });

  test('other services can ask whether a password is among them', async () => {
    expect(await isPwned(gateway.domain.passwords, 'pässword')).toBe(true);
    expect(await isPwned(gateway.domain.passwords, 'never seen')).toBe(false);
  });
});

test('a prefix that no data covers is an error that says how to load it', async () => {
  const gateway = await gatewayForTest();
  await importList(gateway, listLines('ABCDE', 1, 27));
  const refusal = { status: 503, body: expect.stringContaining('hexgate import passwords') };
  expect(await gateway.get('/range/ABCDE')).toEqual(refusal);
  expect(await gateway.get('/range/ABCDE', { 'add-padding': 'true' })).toEqual(refusal);
  expect(await gateway.graphql(PasswordRangeDocument, { prefix: 'ABCDE' })).toMatchObject({
    data: { passwordRange: null },
    errors: [{ extensions: { code: 'NOT_LOADED' } }],
  });
  expect(await isPwned(gateway.domain.passwords, 'password')).toBe(false);
});

test('an ETag and a cached GraphQL answer hold until the range changes', async () => {
  const gateway = await gatewayForTest();
  await importList(gateway, listLines('ABCDE', 2));
  const etag = (await gateway.request('/range/ABCDE')).headers.get('etag');
  const size = async () => (await gateway.data(PasswordRangeDocument, { prefix: 'ABCDE' })).passwordRange.length;
  expect(await gateway.get('/range/ABCDE', { 'if-none-match': `"other", ${etag}` })).toEqual({ status: 304, body: '' });
  expect([await size(), await size(), await size(), await size()]).toEqual([2, 2, 2, 2]);
  await importList(gateway, listLines('ABCDE', 3));
  expect(await gateway.get('/range/ABCDE', { 'if-none-match': etag })).toEqual({
    status: 200,
    body: rangeText('ABCDE', 3),
  });
  expect(await size()).toBe(3);
});
