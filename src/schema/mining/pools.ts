import {
  type Block,
  type NetworkPoint,
  type Pool,
  type PricePoint,
  SCHEMES,
  type Scheme,
  type Server,
  type SoftwareShare,
  type TopMiner,
} from '../../domain/mining/pool.ts';
import { builder } from '../builder.ts';
import { connectionOf } from '../connection.ts';
import { idField } from '../global-id.ts';
import { shared } from '../marks.ts';
import { SchemeType, timestampField } from './values.ts';

export const CoinType = builder.objectRef<Pool>('Coin').implement({
  description: 'A coin that a pool mines.',
  fields: (t) => ({
    id: idField(t, 'Coin', (pool) => pool.coin),
    slug: t.exposeString('coin', { description: 'The lower-case name that paths and arguments use.' }),
    ticker: t.exposeString('ticker', { description: 'Its symbol on exchanges.' }),
    name: t.exposeString('name', { description: 'The name to show to people.' }),
    algo: t.exposeString('algo', { description: 'Its proof-of-work algorithm, if given.', nullable: true }),
  }),
});

export const ServerType = builder.objectRef<Server>('StratumServer').implement({
  description: 'Where a rig connects to.',
  fields: (t) => ({
    host: t.exposeString('host', { description: 'Its host name.' }),
    port: t.exposeInt('port', { description: 'Its TCP port.' }),
    region: t.exposeString('region', { description: 'Where it stands. May be empty.' }),
  }),
});

const CommissionType = builder.objectRef<{ scheme: Scheme; rate: number }>('Commission').implement({
  description: 'What a pool keeps under one scheme.',
  fields: (t) => ({
    scheme: t.expose('scheme', { description: 'The scheme.', type: SchemeType }),
    rate: t.exposeFloat('rate', { description: 'A fraction: 0.01 is 1%.' }),
  }),
});

export const PoolType = builder.objectRef<Pool>('Pool').implement({
  description: 'The pool for one coin.',
  fields: (t) => ({
    id: idField(t, 'Pool', (pool) => pool.coin),
    coin: t.field({ description: 'What it mines.', type: CoinType, extensions: shared(), resolve: (pool) => pool }),
    commissions: t.field({
      description: 'What it keeps under each scheme that it offers.',
      type: [CommissionType],
      extensions: { ...shared(), size: SCHEMES.length },
      resolve: ({ commission }) =>
        Object.entries(commission).map(([scheme, rate]) => ({ scheme: scheme as Scheme, rate })),
    }),
    minPayout: t.expose('minpay', { description: 'The lowest threshold allowed, in coins.', type: 'Decimal' }),
    hasDirectMining: t.exposeBoolean('directMining', { description: 'Whether one can mine straight to a wallet.' }),
  }),
});

export const TopMinerType = builder.objectRef<TopMiner>('TopMiner').implement({
  description: "A place in a pool's list of its fastest miners.",
  fields: (t) => ({
    address: t.exposeString('address', { description: "The miner's wallet address." }),
    hashrate: t.exposeFloat('hashrate', { description: 'Hashes a second, over the last three finished buckets.' }),
    workerCount: t.exposeInt('workerCount', { description: 'The number of its active workers.' }),
    isOperator: t.exposeBoolean('isOperator', { description: "Whether it belongs to the pool's operator." }),
  }),
});

export const SoftwareShareType = builder.objectRef<SoftwareShare>('SoftwareShare').implement({
  description: "One mining program's part of a pool's work.",
  fields: (t) => ({
    name: t.exposeString('name', { description: 'As the program announces itself.' }),
    share: t.exposeFloat('share', { description: 'A fraction: 1 is all of the work.' }),
  }),
});

const BlockStatusType = builder.enumType('BlockStatus', {
  description: 'Whether the chain has kept a block.',
  values: {
    PENDING: { value: 'pending', description: 'Too few blocks have followed it to tell.' },
    CONFIRMED: { value: 'confirmed', description: 'It is part of the chain, and its rewards can be paid.' },
    ORPHANED: { value: 'orphaned', description: 'Another block took its place, and its rewards are void.' },
  } as const,
});

export const BlockType = builder.objectRef<Block>('Block').implement({
  description: 'A block that the pool found.',
  fields: (t) => ({
    id: idField(t, 'Block', ({ pool, hash }) => `${pool.coin}/${hash}`),
    pool: t.expose('pool', { description: 'The pool that found it.', type: PoolType }),
    hash: t.exposeString('hash', { description: 'Its hash.' }),
    height: t.expose('height', { description: 'Its number in the chain.', type: 'SafeInt' }),
    foundAt: t.expose('foundAt', { description: 'When it was found.', type: 'DateTime' }),
    reward: t.expose('reward', { description: 'What it earned, in coins.', type: 'Decimal' }),
    status: t.expose('status', { description: 'Whether the chain has kept it.', type: BlockStatusType }),
    workerName: t.exposeString('worker', { description: 'The worker that found it, if known.', nullable: true }),
    scheme: t.expose('scheme', {
      description: 'The scheme that it was found under, if known.',
      type: SchemeType,
      nullable: true,
    }),
    effort: t.exposeFloat('effort', {
      description: 'The work that it took over the work expected, if known: 1 is 100%.',
      nullable: true,
    }),
  }),
});

export const BlockConnection = connectionOf(BlockType);

export const PricePointType = builder.objectRef<PricePoint>('PricePoint').implement({
  description: "A reading of a coin's price.",
  fields: (t) => ({
    timestamp: timestampField(t, 'When it was taken'),
    price: t.exposeFloat('price', { description: 'US dollars for one coin.' }),
  }),
});

export const NetworkPointType = builder.objectRef<NetworkPoint>('NetworkPoint').implement({
  description: "A reading of a coin's whole network.",
  fields: (t) => ({
    timestamp: timestampField(t, 'When it was taken'),
    hashrate: t.exposeFloat('hashrate', { description: 'Hashes a second.' }),
    difficulty: t.exposeFloat('difficulty', { description: 'The difficulty of a block.' }),
    height: t.expose('height', {
      description: 'The number of the newest block, if known.',
      type: 'SafeInt',
      nullable: true,
    }),
  }),
});
