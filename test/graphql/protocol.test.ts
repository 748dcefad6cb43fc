import { createHash } from 'node:crypto';
import { ApolloClient, gql, HttpLink, InMemoryCache } from '@apollo/client';
import { PersistedQueryLink } from '@apollo/client/link/persisted-queries';
import { buildClientSchema, getIntrospectionQuery } from 'graphql';
import { auditServer } from 'graphql-http';
import { beforeAll, expect, test } from 'vitest';
import { importBreaches, publishedBreach } from '../support/catalogue.ts';
import { errorsOf, gatewayForSuite } from '../support/gateway.ts';

const gateway = gatewayForSuite();
beforeAll(() => importBreaches(gateway, [publishedBreach('Acme')]));

const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const post = (body, headers = {}) =>
  gateway.request('/graphql', {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });

test('passes every MUST and SHOULD of the GraphQL over HTTP audit, on first sight and when documents are known', async () => {
  for (let round = 0; round < 4; round++) {
    const results = await auditServer({ url: `${gateway.url}/graphql` });
    const binding = results.filter(({ name }) => /^(MUST|SHOULD)/.test(name));
    expect(binding.length).toBeGreaterThan(30);
    expect(binding.filter(({ status }) => status !== 'ok').map(({ name, reason }) => `${name}: ${reason}`)).toEqual([]);
  }
});

test('answers the fullest introspection query', async () => {
  const query = getIntrospectionQuery({
    specifiedByUrl: true,
    directiveIsRepeatable: true,
    inputValueDeprecation: true,
    oneOf: true,
  });
  for (let round = 0; round < 4; round++) {
    expect(buildClientSchema(await gateway.data(query)).getType('Breach')).toBeDefined();
  }
});

test.each([false, true])('Apollo Client persists a query and then sends its hash alone (GET: %s)', async (useGET) => {
  const sent: boolean[] = [];
  const recording = (url, init) => {
    sent.push(`${url}${init.body}`.includes('latestBreach'));
    return fetch(url, init);
  };
  const link = new PersistedQueryLink({ sha256, useGETForHashedQueries: useGET });
  const client = new ApolloClient({
    cache: new InMemoryCache(),
    link: link.concat(new HttpLink({ uri: `${gateway.url}/graphql`, fetch: recording })),
  });
  const query = gql(`query Persisted${useGET} { latestBreach { id name } }`);
  for (let round = 0; round < 4; round++) {
    expect((await client.query({ query, fetchPolicy: 'network-only' })).data.latestBreach.name).toBe('Acme');
  }
  expect(sent).toEqual([false, true, false, false, false]);
  expect(Object.keys(client.extract()).filter((key) => key.startsWith('Breach:'))).toHaveLength(1);
});

test('a hash cannot be made to stand for another document', async () => {
  const [known, other] = ['{ dataClasses }', '{ __typename }'];
  const extensions = { persistedQuery: { version: 1, sha256Hash: sha256(known) } };
  await post({ query: known, extensions });
  await post({ query: other });
  expect(errorsOf(await (await post({ query: other, extensions })).json())).toEqual([
    { code: 'PERSISTED_QUERY_MISMATCH', message: 'PersistedQueryMismatch' },
  ]);
});

test('a stored answer goes out in the media type that each client accepts', async () => {
  for (const accept of Array(3)
    .fill(['application/json', 'application/graphql-response+json', 'text/event-stream'])
    .flat()) {
    const response = await post({ query: '{ latestBreach { title } }' }, { accept });
    expect(response.headers.get('content-type')).toContain(accept);
    expect(await response.text()).toContain('{"data":{"latestBreach":{"title":"Acme"}}}');
  }
});

test.each(['text/plain', 'application/x-www-form-urlencoded'])(
  'refuses %s, which a form on another site could send',
  async (type) => {
    expect((await post({ query: '{ __typename }' }, { 'content-type': type })).status).toBe(415);
  },
);

test('a mutation never runs from a GET, even once its document is known', async () => {
  const query = 'mutation { __typename }';
  expect(await gateway.data(query)).toEqual({ __typename: 'Mutation' });
  expect((await gateway.get(`/graphql?${new URLSearchParams({ query })}`)).status).toBe(405);
});

test('pages on any site may call it, with a bearer token but never with cookies or a key', async () => {
  const { status, headers } = await gateway.request('/graphql', {
    method: 'OPTIONS',
    headers: { origin: 'https://site.example', 'access-control-request-method': 'POST' },
  });
  expect([status, headers.get('access-control-allow-origin'), headers.get('access-control-allow-credentials')]).toEqual(
    [204, '*', null],
  );
  expect(headers.get('access-control-allow-headers')).toContain('authorization');
  expect(headers.get('access-control-allow-headers')).not.toMatch(/key|\*/);
});

test.each([[7], [['{ __typename }']], [{}]])('a query of %j beside a hash is a bad request', async (query) => {
  const response = await post({ query, extensions: { persistedQuery: { version: 1, sha256Hash: sha256('') } } });
  expect([response.status, errorsOf(await response.json())]).toEqual([
    400,
    [{ code: 'INVALID_INPUT', message: '`query` must be a string.' }],
  ]);
});
