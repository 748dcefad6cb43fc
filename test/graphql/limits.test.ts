import { parse } from 'graphql';
import { expect, test } from 'vitest';
import { schema } from '../../src/resolvers/schema.ts';
import { Documents } from '../../src/server/graphql/documents.ts';
import { errorsOf, gatewayForSuite } from '../support/gateway.ts';

const gateway = gatewayForSuite();

const times = (count: number, text: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => text(index)).join(' ');
const bomb = times(40, (n) => `fragment F${n} on Query { ...F${n + 1} ...F${n + 1} }`);

test.each([
  ['length', `{ __typename } #${'x'.repeat(100_000)}`, 'The document has 100016 characters. The limit is 100000.'],
  ['tokens', `{ ${'a '.repeat(10_000)} }`, 'The document has more than 10000 tokens, which is the limit.'],
  ['nested values', `{ breach(name: ${'['.repeat(9000)}`, 'The document is nested too deeply. The limit is 20 levels.'],
  [
    'depth',
    `{ __type(name: "Breach") { ...T } } fragment T on __Type { ${'ofType { '.repeat(19)} name ${'}'.repeat(19)} }`,
    'The operation is more than 20 levels deep, which is the limit.',
  ],
  [
    'aliases',
    `{ latestBreach { ...B } b: latestBreach { ...B } } fragment B on Breach { ${times(50, (n) => `a${n}: name`)} }`,
    'The document has more than 100 aliases, which is the limit.',
  ],
  [
    'a fragment bomb',
    `{ ...F0 } ${bomb} fragment F40 on Query { __typename }`,
    'The document selects more than 1000 fields, which is the limit.',
  ],
])('refuses a document over the limit: %s', async (_, query, message) => {
  expect(errorsOf(await gateway.graphql(query))).toEqual([{ code: 'QUERY_TOO_COMPLEX', message }]);
});

test('the cost follows page sizes given as variables, through fragments, however often the document is sent', async () => {
  const query = `query($first: Int = 1000, $skip: Boolean = false) { ...Pages @skip(if: $skip) }
    fragment Pages on Query { ${times(50, (n) => `p${n}: breaches(first: $first) { nodes { ...B } }`)} }
    fragment B on Breach { id name title domain breachDate addedAt modifiedAt pwnCount isRetired isVerified }`;
  for (let round = 0; round < 4; round++) {
    expect((await gateway.data(query, { first: 900 })).p0).toEqual({ nodes: [] });
    expect(await gateway.data(query, { skip: true })).toEqual({});
    expect(errorsOf(await gateway.graphql(query))).toEqual([
      {
        code: 'QUERY_TOO_COMPLEX',
        message: 'The operation could cost 551300. The limit is 500000: ask for smaller pages.',
      },
    ]);
  }
});

test.each([
  ['long texts', `{ breaches(first: 1000) { nodes { ${times(25, (n) => `a${n}: description`)} } } }`, 501_026, 500_000],
  [
    'reads that return little',
    `{ pools { topMiners(first: 100) { miner { ${times(6, (n) => `a${n}: payouts(first: 0) { totalCount }`)} } } } }`,
    564_806,
    500_000,
  ],
  [
    'each event of a subscription',
    'subscription { poolUpdated(coin: "etc") { topMiners(first: 100) { miner { chart(last: 1000) { hashrate } } } } }',
    105_252,
    50_000,
  ],
])('the cost counts %s', async (_, query, cost, limit) => {
  expect(errorsOf(await gateway.graphql(query))).toEqual([
    {
      code: 'QUERY_TOO_COMPLEX',
      message: `The operation could cost ${cost}. The limit is ${limit}: ask for smaller pages.`,
    },
  ]);
});

test('short documents that compile to much code push each other out of the cache', () => {
  const documents = new Documents(schema, gateway.domain);
  const texts = Array.from(
    { length: 20 },
    (_, n) => `query Q${n} { ...A ...A ...A } fragment A on Query { ${times(15, () => '...B')} }
      fragment B on Query { ${times(20, () => '__typename')} }`,
  );
  expect(texts.flatMap((text) => documents.validate(text, parse(text)))).toEqual([]);
  expect(texts.filter((text) => documents.find(text))).toEqual(texts.slice(-12));
});

test.each([-1, 1001])('refuses a page of %i', async (first) => {
  expect(errorsOf(await gateway.graphql(`{ breaches(first: ${first}) { totalCount } }`))).toEqual([
    { code: 'INVALID_INPUT', message: `\`first\` must be from 0 to 1000, but is ${first}.` },
  ]);
});

test('refuses a body over 1 MB', async () => {
  const result = await gateway.graphql('query($n: String!) { breach(name: $n) { name } }', { n: 'x'.repeat(2 ** 20) });
  expect(errorsOf(result)).toEqual([{ code: 'INVALID_INPUT', message: 'Request body is too large' }]);
});

test('a fragment cycle is a validation error', async () => {
  expect(errorsOf(await gateway.graphql('{ ...A } fragment A on Query { ...A }'))).toEqual([
    { code: 'GRAPHQL_VALIDATION_FAILED', message: 'Cannot spread fragment "A" within itself.' },
  ]);
});

test('a null for an argument that needs a value refuses the request before any of it runs', async () => {
  const result = await gateway.graphql('query($name: String = "a") { dataClasses breach(name: $name) { name } }', {
    name: null,
  });
  expect([result.data, errorsOf(result)]).toEqual([
    undefined,
    [{ code: 'INVALID_INPUT', message: 'Argument "name" of non-null type "String!" must not be null.' }],
  ]);
});
