import { Address } from '@ton/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseTonAddress } from '../../src/domain/addresses/ton-address.ts';
import { errorsOf, gatewayForSuite, gatewayForTest } from '../support/gateway.ts';
import { testClock } from '../support/installation.ts';
import { keyFor, signedInUser } from '../support/users.ts';

const HEX = 'fb'.repeat(32);
const account = new Address(0, Buffer.from(HEX, 'hex'));
const pathOf = (address) => `/api/v2/detectAddress?address=${encodeURIComponent(address)}`;
const refusal = (code, error) => ({ status: code, body: { ok: false, code, error } });

function spellings(address: Address, bounceable: boolean, testOnly = false) {
  const [b64, b64url] = [false, true].map((urlSafe) => address.toString({ bounceable, testOnly, urlSafe }));
  return { b64, b64url };
}

describe('the parser', () => {
  const addresses = fc
    .tuple(fc.integer({ min: -128, max: 127 }), fc.uint8Array({ minLength: 32, maxLength: 32 }))
    .map(([workchain, id]) => new Address(workchain, Buffer.from(id)));

  test('agrees with @ton/core on every spelling, also where a plus has become a space', () => {
    const property = fc.property(addresses, fc.boolean(), fc.boolean(), (address, bounceable, testOnly) => {
      const { b64, b64url } = spellings(address, bounceable, testOnly);
      for (const text of [b64, b64url, ` ${b64url}\n`, b64.replaceAll('+', ' ')]) {
        expect(parseTonAddress(text)).toEqual({
          rawForm: address.toRawString(),
          bounceable: spellings(address, true, testOnly),
          nonBounceable: spellings(address, false, testOnly),
          givenType: bounceable ? 'friendly_bounceable' : 'friendly_non_bounceable',
          testOnly,
        });
      }
      expect(parseTonAddress(address.toRawString().toUpperCase())?.bounceable).toEqual(spellings(address, true));
    });
    fc.assert(property, { numRuns: 500 });
  });

  test('notices any one wrong character', () => {
    const property = fc.property(addresses, fc.nat(47), fc.stringMatching(/^[\w-]$/), (address, at, character) => {
      const text = address.toString();
      fc.pre(text[at] !== character);
      expect(parseTonAddress(text.slice(0, at) + character + text.slice(at + 1))).toBeNull();
    });
    fc.assert(property);
  });
});

describe('detection', () => {
  const gateway = gatewayForSuite({
    env: { HEXGATE_ADDRESS_PER_SECOND: '1000' },
    clock: testClock('2025-01-01T00:00:00Z'),
  });

  test('gives every form of a raw address', async () => {
    const variant = (bounceable) => ({
      '@type': 'ext.utils.detectedAddressVariant',
      ...spellings(account, bounceable),
    });
    expect(await gateway.get(pathOf(`0:${HEX.toUpperCase()}`))).toEqual({
      status: 200,
      body: {
        ok: true,
        result: {
          '@type': 'ext.utils.detectedAddress',
          raw_form: `0:${HEX}`,
          bounceable: variant(true),
          non_bounceable: variant(false),
          given_type: 'raw_form',
          test_only: false,
        },
        '@extra': '1735689600:_:0',
      },
    });
  });

  test('reads a plus that was not encoded', async () => {
    const { b64 } = spellings(account, false);
    expect(b64).toContain('+');
    expect((await gateway.get(`/api/v2/detectaddress/?Address=${b64}`)).body.result.raw_form).toBe(`0:${HEX}`);
  });

  test.each(['/api/v2/detectAddress', pathOf(''), pathOf('   ')])('calls %s empty', async (path) => {
    expect(await gateway.get(path)).toEqual(refusal(422, 'empty address'));
  });

  test.each([
    `128:${HEX}`,
    `-129:${HEX}`,
    `1e1:${HEX}`,
    `0abc:${HEX}`,
    `0:${HEX}0`,
    `0:${HEX.slice(1)}`,
    `${account}A`,
    `ton://${account}`,
  ])('cannot parse %s', async (address) => {
    expect(await gateway.get(pathOf(address))).toEqual(refusal(422, 'failed to parse address'));
  });

  test('answers in GraphQL, where one bad address does not spoil another', async () => {
    const result = await gateway.graphql(
      `{ a: detectAddress(address: "${account}") { rawForm givenType } b: detectAddress(address: "x") { rawForm } }`,
    );
    expect(result.data).toEqual({ a: { rawForm: `0:${HEX}`, givenType: 'FRIENDLY_BOUNCEABLE' }, b: null });
    expect(errorsOf(result)).toEqual([{ code: 'INVALID_INPUT', message: 'failed to parse address' }]);
  });

  test('refuses a key that does not exist, or that is for the other network', async () => {
    const testnetKey = await keyFor(gateway, await signedInUser(gateway), { network: 'testnet' });
    expect(await gateway.get(pathOf(account), { 'x-api-key': '0'.repeat(32) })).toEqual(
      refusal(401, 'API key does not exist'),
    );
    expect(await gateway.get(`${pathOf(account)}&api_key=junk`)).toEqual(refusal(401, 'API key does not exist'));
    expect(await gateway.get(pathOf(account), { 'x-api-key': testnetKey })).toEqual(
      refusal(403, 'Network not allowed'),
    );
  });
});

// The window is one real second, which a busy machine can let pass between two requests.
describe('the limit', { retry: 4 }, () => {
  const statuses = async (calls) => (await Promise.all(calls)).map(({ status }) => status).sort();

  test('is one request a second without a key, for REST and GraphQL together, however many aliases it has', async () => {
    const gateway = await gatewayForTest();
    const field = `detectAddress(address: "${account}") { testOnly }`;
    expect(await gateway.data(`{ a: ${field} b: ${field} }`)).toEqual({
      a: { testOnly: false },
      b: { testOnly: false },
    });
    const response = await gateway.request(pathOf(account));
    expect({ status: response.status, body: await response.json() }).toEqual(refusal(429, 'Ratelimit exceeded'));
    expect(response.headers.get('retry-after')).toBe('1');
  });

  test('is ten a second with a key, in the header or in the query', async () => {
    const gateway = await gatewayForTest();
    const key = await keyFor(gateway, await signedInUser(gateway));
    const calls = Array.from({ length: 6 }, () => [
      gateway.get(pathOf(account), { 'x-api-key': key }),
      gateway.get(`${pathOf(account)}&api_key=${key}`),
    ]);
    expect(await statuses(calls.flat())).toEqual([...Array(10).fill(200), 429, 429]);
  });

  test.each([
    ['ignores a forwarded address by default', undefined, ['192.0.2.1', '192.0.2.2'], [200, 429]],
    ['counts by the address that a trusted proxy reports', '127.0.0.1', ['192.0.2.1', '192.0.2.2'], [200, 200]],
    ['counts IPv6 by /64', '127.0.0.0/8', ['2001:db8::1', '2001:DB8:0:0:1::2', '2001:db8:0:1::1'], [200, 200, 429]],
  ])('%s', async (_, proxy, addresses, expected) => {
    const gateway = await gatewayForTest({ env: { HEXGATE_TRUST_PROXY: proxy } });
    expect(
      await statuses(addresses.map((address) => gateway.get(pathOf(account), { 'x-forwarded-for': address }))),
    ).toEqual(expected);
  });
});

test('pages on any site may call it, without cookies', async () => {
  const gateway = await gatewayForTest();
  const { status, headers } = await gateway.request(pathOf(`0:${HEX}`), {
    headers: { origin: 'https://site.example' },
  });
  const granted = ['origin', 'credentials'].map((name) => headers.get(`access-control-allow-${name}`));
  expect([status, granted]).toEqual([200, ['*', null]]);
});
