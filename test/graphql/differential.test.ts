import fc from 'fast-check';
import { graphql } from 'graphql';
import { beforeAll, expect, test } from 'vitest';
import { anyone } from '../../src/domain/caller.ts';
import { schema } from '../../src/resolvers/schema.ts';
import { importBreaches, publishedBreach } from '../support/catalogue.ts';
import { gatewayForSuite } from '../support/gateway.ts';
import { block, lines, payout, pool, reward, share, stillClock } from '../support/mining.ts';
import { randomOperations } from '../support/random-operations.ts';

const gateway = gatewayForSuite({
  clock: stillClock(),
  env: { HEXGATE_REPOS_PER_MINUTE: '1000000', HEXGATE_ADDRESS_PER_SECOND: '1000000' },
});
const ADDRESS = `0:${'ab'.repeat(32)}`;

beforeAll(async () => {
  await importBreaches(
    gateway,
    ['Acme', 'Bolt', 'Cove'].map((name) => publishedBreach(name)),
  );
  const events = [
    pool(),
    ...[share, block, reward, payout].map((event) => event({ address: ADDRESS })),
    share({ worker: 'rig' }),
  ];
  await gateway.run(['import', 'mining', '-'], lines(events));
  await gateway.run(
    ['import', 'repos', '-'],
    'url,stars,language\nhttps://github.com/a/one,1,C\nhttps://github.com/b/two,2,\n',
  );
  await gateway.run(['import', 'passwords', '-'], `${'A'.repeat(40)}:3`);
});

const known = {
  name: ['Acme', 'cove', 'Nope'],
  address: [ADDRESS, 'ann'],
  coin: ['etc'],
  prefix: ['aaaaa', '00000'],
  first: [1, 2, 3],
  last: [1, 2],
  after: [null],
  if: [true, false],
};

/** Working out the cost meets these first, so the whole request is refused where graphql-js would run it. */
const REFUSED_BEFORE_RUNNING = /The limit is|which is the limit|^Argument .* must not be null/;

/** The order of errors is not specified. Of data, the order of keys is. */
function comparable({ data, errors = [] }) {
  return {
    data: JSON.stringify(data),
    errors: errors.map(({ message, path, locations }) => JSON.stringify([message, path, locations])).sort(),
  };
}

async function ask(params) {
  const init = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(params) };
  return (await gateway.request('/graphql', init)).json();
}

test('every path through the endpoint answers as plain graphql-js does', async () => {
  const outcomes = { data: 0, errors: 0 };
  const property = fc.asyncProperty(randomOperations(schema, known), async ({ query, variables }) => {
    const flipped = Object.fromEntries(
      Object.entries(variables).map(([name, value]) => [name, typeof value === 'boolean' ? !value : value]),
    );
    // First sight, a known plan, compiled code, other variables, another operation, and stored bytes.
    const asked = [variables, variables, variables, flipped, null, variables, flipped, variables];
    for (const variableValues of asked) {
      const operationName = variableValues ? 'Random' : 'Other';
      const actual = await ask({ query, variables: variableValues, operationName });
      fc.pre(!REFUSED_BEFORE_RUNNING.test(actual.errors?.[0].message));
      const contextValue = { domain: gateway.domain, caller: { ...anyone } };
      const expected = await graphql({ schema, source: query, variableValues, operationName, contextValue });
      expect(comparable(actual)).toEqual(comparable(expected));
      outcomes[actual.errors ? 'errors' : 'data']++;
    }
  });
  await fc.assert(property, { numRuns: Number(process.env.TEST_RUNS ?? 250) });
  expect(Math.min(outcomes.data, outcomes.errors)).toBeGreaterThan(200);
});
