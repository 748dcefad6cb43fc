// Stock Yoga over the mining REST API at the URL in argv, with a DataLoader for each request.
import { createServer } from 'node:http';
import DataLoader from 'dataloader';
import { createSchema, createYoga } from 'graphql-yoga';
import { Pool } from 'undici';

const upstream = new Pool(process.argv[2]);
const get = async (path) => (await upstream.request({ path, method: 'GET' })).body.json();

const schema = createSchema({
  typeDefs: `
    type Query { pools: [Pool!] }
    type Pool { coin: Coin!, hashrate: Float!, workerCount: Int!, fee: Float!, topMiners(first: Int!): [TopMiner!] }
    type Coin { slug: String!, ticker: String!, name: String! }
    type TopMiner { address: String!, hashrate: Float! }
  `,
  resolvers: {
    Query: {
      pools: async (_, __, { rest }) =>
        Object.entries(await rest.load('/api/v1/index')).map(([slug, pool]) => ({ slug, ...pool })),
    },
    Pool: {
      coin: (pool) => pool,
      workerCount: ({ workers }) => workers,
      fee: async ({ slug }, _, { rest }) => (await rest.load(`/${slug}/api/v1/pool/info`)).fee,
      topMiners: async ({ slug }, { first }, { rest }) =>
        (await rest.load(`/${slug}/api/v1/pool/topminers`)).slice(0, first),
    },
    TopMiner: { address: ({ name }) => name },
  },
});

const context = () => ({ rest: new DataLoader((paths) => Promise.all(paths.map(get))) });

createServer(createYoga({ schema, context })).listen(process.env.HEXGATE_PORT, '127.0.0.1');
