import type { DaySummary } from '../../domain/mining/charts.ts';
import {
  type Balance,
  type Earnings,
  type Miner,
  type Payout,
  type RewardPoint,
  reachedPercent,
  type Worker,
} from '../../domain/mining/miner.ts';
import { keyOf } from '../../domain/mining/names.ts';
import { builder } from '../builder.ts';
import { connectionOf } from '../connection.ts';
import { idField } from '../global-id.ts';
import { shared } from '../marks.ts';
import { PoolType } from './pools.ts';
import { SchemeType, timestampField } from './values.ts';

const HASHRATE = 'Hashes a second: the mean of the last three finished buckets of ten minutes.';

export const BalanceType = builder.objectRef<Balance>('Balance').implement({
  description: 'What a pool owes a miner.',
  fields: (t) => ({
    total: t.expose('total', { description: 'Confirmed and unconfirmed together, in coins.', type: 'Decimal' }),
    confirmed: t.expose('confirmed', {
      description: 'Confirmed rewards less the payouts that have not failed, in coins.',
      type: 'Decimal',
    }),
    unconfirmed: t.expose('unconfirmed', { description: 'Rewards of pending blocks, in coins.', type: 'Decimal' }),
    threshold: t.expose('threshold', {
      description: 'The confirmed balance that is paid out, in coins.',
      type: 'Decimal',
    }),
    reachedPercent: t.float({
      description: 'How near the threshold is, from 0 to 100.',
      extensions: shared(),
      resolve: reachedPercent,
    }),
  }),
});

export const MinerType = builder.objectRef<Miner>('Miner').implement({
  description: 'A wallet address in one pool.',
  fields: (t) => ({
    id: idField(t, 'Miner', keyOf),
    pool: t.expose('pool', { description: 'Where it mines.', type: PoolType }),
    address: t.exposeString('address', { description: 'The address, spelled as the pool first reported it.' }),
    hashrate: t.exposeFloat('hashrate', { description: HASHRATE }),
    balance: t.expose('balance', { description: 'What the pool owes it.', type: BalanceType }),
    updatedAt: t.expose('updatedAt', {
      description: 'When its work last came in, if known.',
      type: 'DateTime',
      nullable: true,
    }),
  }),
});

export const MinerConnection = connectionOf(MinerType);

export const WorkerType = builder.objectRef<Worker>('Worker').implement({
  description: "One of a miner's rigs, under one scheme.",
  fields: (t) => ({
    id: idField(t, 'Worker', ({ miner, scheme, name }) => `${keyOf(miner)} ${scheme} ${name}`),
    miner: t.expose('miner', { description: 'Whom it works for.', type: MinerType }),
    name: t.exposeString('name', { description: 'The name that it logs in with, or `default`.' }),
    scheme: t.expose('scheme', { description: 'How its work is paid.', type: SchemeType }),
    isActive: t.exposeBoolean('isActive', { description: 'Whether it has sent a share in the last 30 minutes.' }),
    hashrate: t.exposeFloat('hashrate', { description: HASHRATE }),
    shares: t.expose('shares', {
      description: 'The number of shares accepted in the buckets behind `hashrate`, and since.',
      type: 'SafeInt',
    }),
    lastShareAt: t.expose('lastShareAt', {
      description: 'When it last sent a share, if ever.',
      type: 'DateTime',
      nullable: true,
    }),
    software: t.exposeString('software', { description: 'The program that it runs, if known.', nullable: true }),
  }),
});

export const WorkerConnection = connectionOf(WorkerType);

export const DaySummaryType = builder.objectRef<DaySummary>('WorkSummary').implement({
  description: 'The work of the last 24 hours. The counts include the open bucket, and are null if unknown.',
  fields: (t) => {
    const count = { type: 'SafeInt', nullable: true } as const;
    return {
      currentHashrate: t.exposeFloat('currentHashrate', {
        description: 'Hashes a second in the open bucket so far. It shows a new rig at once, but is rough.',
      }),
      hashrate3h: t.exposeFloat('hashrate3h', { description: 'Hashes a second, over 3 hours of finished buckets.' }),
      hashrate24h: t.exposeFloat('hashrate24h', { description: 'Hashes a second, over 24 hours of finished buckets.' }),
      acceptedShares: t.expose('acceptedShares', { description: 'The number of shares accepted.', ...count }),
      staleShares: t.expose('staleShares', { description: 'The number of shares rejected as too late.', ...count }),
      invalidShares: t.expose('invalidShares', { description: 'The number of shares rejected as wrong.', ...count }),
    };
  },
});

export const EarningsType = builder.objectRef<Earnings>('Earnings').implement({
  description: 'What a miner has earned. Days are in UTC, and pending rewards count.',
  fields: (t) => ({
    paid: t.expose('paid', { description: 'All payouts that have not failed, in coins.', type: 'Decimal' }),
    week: t.expose('week', { description: 'The rewards of 7 days, up to today, in coins.', type: 'Decimal' }),
    month: t.expose('month', { description: 'The rewards of 30 days, up to today, in coins.', type: 'Decimal' }),
  }),
});

export const RewardPointType = builder.objectRef<RewardPoint>('RewardPoint').implement({
  description: "A miner's rewards on one day.",
  fields: (t) => ({
    timestamp: timestampField(t, 'When the day began in UTC'),
    amount: t.expose('amount', { description: 'Confirmed and pending rewards, in coins.', type: 'Decimal' }),
  }),
});

const PayoutStatusType = builder.enumType('PayoutStatus', {
  description: 'How far a payout has come.',
  values: {
    PENDING: { description: 'It has left the balance, and waits for the chain.' },
    FINISHED: { description: 'It has arrived.' },
    FAILED: { description: 'It did not arrive, and is back in the balance.' },
  },
});

export const PayoutType = builder.objectRef<Payout>('Payout').implement({
  description: 'A payment from a pool to a miner.',
  fields: (t) => ({
    id: idField(t, 'Payout', ({ miner, id }) => `${keyOf(miner)} ${id}`),
    paidAt: t.expose('paidAt', { description: 'When it was sent.', type: 'DateTime' }),
    amount: t.expose('amount', { description: 'In coins.', type: 'Decimal' }),
    txid: t.exposeString('txid', { description: 'The transaction that carries it.' }),
    status: t.expose('status', { description: 'How far it has come.', type: PayoutStatusType }),
  }),
});

export const PayoutConnection = connectionOf(PayoutType);
