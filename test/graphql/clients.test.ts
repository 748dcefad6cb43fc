import { ApolloClient, ApolloLink, gql, HttpLink, InMemoryCache } from '@apollo/client';
import { Client, fetchExchange } from '@urql/core';
import { cacheExchange } from '@urql/exchange-graphcache';
import { persistedExchange } from '@urql/exchange-persisted';
import { print } from 'graphql';
import { createClient } from 'graphql-sse';
import { Observable } from 'rxjs';
import { expect, onTestFinished, test } from 'vitest';
import { gatewayForTest } from '../support/gateway.ts';
import { feedOf, pool, stillClock } from '../support/mining.ts';
import { signedInUser } from '../support/users.ts';

const PAGE = gql`query Page { repos { nodes { id upvoteCount } } pools { id fee } }`;
const UPVOTE = gql`mutation Upvote($id: ID!) { repoUpvote(id: $id) { repo { id upvoteCount } } }`;
const FEE = gql`subscription Fee { poolUpdated(coin: "etc") { id fee } }`;

/** Each client as its own manual sets it up. `cached` reads from its cache alone. */
const CLIENTS = {
  'Apollo Client': (url, headers) => {
    const events = createClient({ url, retryAttempts: 0 });
    const sse = new ApolloLink(
      ({ query }) => new Observable((sink) => events.subscribe({ query: print(query) }, sink)),
    );
    const link = ApolloLink.split(
      ({ operationType }) => operationType === 'subscription',
      sse,
      new HttpLink({ uri: url, headers }),
    );
    const client = new ApolloClient({ link, cache: new InMemoryCache() });
    return {
      query: (query) => client.query({ query }),
      mutate: (mutation, variables) => client.mutate({ mutation, variables }),
      subscribe: (query) => client.subscribe({ query }).subscribe(() => undefined),
      cached: (query) => client.readQuery({ query }),
    };
  },
  urql: (url, headers) => {
    const exchanges = [cacheExchange(), persistedExchange(), fetchExchange];
    const client = new Client({ url, exchanges, fetchSubscriptions: true, fetchOptions: { headers } });
    return {
      query: (query) => client.query(query, {}).toPromise(),
      mutate: (mutation, variables) => client.mutation(mutation, variables).toPromise(),
      subscribe: (query) => client.subscription(query, {}).subscribe(() => undefined),
      cached: (query) => client.readQuery(query, {}, { requestPolicy: 'cache-only' })?.data,
    };
  },
};

test.each(Object.keys(CLIENTS))('%s lets a mutation and a subscription update what it has cached', async (name) => {
  const gateway = await gatewayForTest({ clock: stillClock() });
  const feed = await feedOf(gateway);
  await feed.send(pool({ fee: 0.01 }));
  await gateway.run(['import', 'repos', '-'], 'url,stars\nhttps://github.com/a/one,1\n');
  const client = CLIENTS[name](`${gateway.url}/graphql`, (await signedInUser(gateway)).headers);

  const { data } = await client.query(PAGE);
  expect(data).toMatchObject({ repos: { nodes: [{ upvoteCount: 0 }] }, pools: [{ fee: 0.01 }] });
  await client.mutate(UPVOTE, { id: data.repos.nodes[0].id });
  const subscription = client.subscribe(FEE);
  onTestFinished(() => subscription.unsubscribe());
  await feed.send(pool({ fee: 0.02 }));
  await expect
    .poll(() => client.cached(PAGE), { timeout: 10_000 })
    .toMatchObject({ repos: { nodes: [{ upvoteCount: 1 }] }, pools: [{ fee: 0.02 }] });
});

test('urql persists a query, and from then on sends its hash alone', async () => {
  const gateway = await gatewayForTest();
  const carriedText: boolean[] = [];
  const recording = (url, init) => {
    carriedText.push(`${url}${init.body}`.includes('dataClasses'));
    return fetch(url, init);
  };
  const client = new Client({
    url: `${gateway.url}/graphql`,
    exchanges: [persistedExchange(), fetchExchange],
    fetch: recording,
  });
  for (let round = 0; round < 3; round++)
    expect((await client.query('{ dataClasses }', {})).data).toEqual({ dataClasses: [] });
  expect(carriedText).toEqual([false, true, false, false]);
});
