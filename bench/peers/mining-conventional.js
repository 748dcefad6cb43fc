// The miner's dashboard as a team would build it: Mercurius with JIT, DataLoader, and a row for each record.
import Database from 'better-sqlite3';
import DataLoader from 'dataloader';
import Fastify from 'fastify';
import mercurius from 'mercurius';

const schema = `
  type Query { miner(coin: String!, address: String!): Miner }
  type Miner { address: String! hashrate: Float! balance: Balance! workers(first: Int!): Workers! payouts(first: Int!): Payouts! }
  type Balance { total: String! confirmed: String! threshold: String! }
  type Workers { totalCount: Int! nodes: [Worker!]! }
  type Worker { name: String! scheme: String! hashrate: Float! chart(last: Int!): [Point!]! }
  type Point { timestamp: Float! hashrate: Float! shares: Float! }
  type Payouts { nodes: [Payout!]! }
  type Payout { paidAt: String! amount: String! txid: String! status: String! }
`;

const db = new Database(process.argv[2], { readonly: true });
db.pragma(`mmap_size = ${2 ** 30}`);
const IN_LIST = 'in (select value from json_each(?))';
const minerAt = db.prepare('select * from miners where coin = ? and address = ?');
const workersOf = db.prepare(`select * from workers where miner_id ${IN_LIST} order by miner_id, name, scheme`);
const pointsOf = db.prepare(`select * from points where worker_id ${IN_LIST} and bucket >= ? and bucket < ?`);
const workOf = db.prepare(
  `select worker_id, sum(difficulty) as work from points where worker_id ${IN_LIST} and bucket >= ? and bucket < ? group by worker_id`,
);
const payoutsOf = db.prepare(
  'select time, txid, amount, status from payouts where miner_id = ? order by time desc limit ?',
);

const openBucket = () => Math.floor(Date.now() / 600_000);
const hashrateOf = (difficulty) => (difficulty * 2 ** 32) / 600;

function grouped(ids, rows, column) {
  const groups = new Map(ids.map((id) => [id, []]));
  for (const row of rows) groups.get(row[column]).push(row);
  return ids.map((id) => groups.get(id));
}

async function charts(keys) {
  const ids = keys.map(({ id }) => id);
  const { last } = keys[0];
  const from = openBucket() - last;
  return grouped(ids, pointsOf.all(JSON.stringify(ids), from, from + last), 'worker_id').map((rows) => {
    const points = [];
    for (let index = 0; index < last; index++)
      points.push({ timestamp: (from + index) * 600_000, hashrate: 0, shares: 0 });
    for (const { bucket, difficulty, shares } of rows) {
      const point = points[bucket - from];
      point.hashrate = hashrateOf(difficulty);
      point.shares = shares;
    }
    return points;
  });
}

async function hashrates(ids) {
  const rows = workOf.all(JSON.stringify(ids), openBucket() - 3, openBucket());
  return grouped(ids, rows, 'worker_id').map(([row]) => hashrateOf(row?.work ?? 0) / 3);
}

const context = () => ({
  workers: new DataLoader(async (ids) => grouped(ids, workersOf.all(JSON.stringify(ids)), 'miner_id')),
  hashrates: new DataLoader(hashrates),
  charts: new DataLoader(charts),
});

const resolvers = {
  Query: { miner: (_, { coin, address }) => minerAt.get(coin, address) },
  Miner: {
    async hashrate({ id }, _, loaders) {
      const rates = await loaders.hashrates.loadMany((await loaders.workers.load(id)).map((worker) => worker.id));
      return rates.reduce((sum, rate) => sum + rate, 0);
    },
    balance: (miner) => miner,
    async workers({ id }, { first }, loaders) {
      const workers = await loaders.workers.load(id);
      return { totalCount: workers.length, nodes: workers.slice(0, first) };
    },
    payouts: ({ id }, { first }) => ({ nodes: payoutsOf.all(id, first) }),
  },
  Worker: {
    hashrate: ({ id }, _, loaders) => loaders.hashrates.load(id),
    chart: ({ id }, { last }, loaders) => loaders.charts.load({ id, last }),
  },
  Payout: { paidAt: ({ time }) => new Date(time).toISOString() },
};

const app = Fastify();
await app.register(mercurius, { schema, resolvers, context, jit: 1 });
await app.listen({ host: '127.0.0.1', port: Number(process.env.HEXGATE_PORT) });
