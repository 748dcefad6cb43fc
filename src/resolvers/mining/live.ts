import { openBlockNews } from '../../domain/mining/block-news.ts';
import { bucketOf } from '../../domain/mining/buckets.ts';
import type { Miner } from '../../domain/mining/miner.ts';
import type { Block, Pool } from '../../domain/mining/pool.ts';
import { only, requirePool } from '../../domain/mining/reads.ts';
import { builder } from '../../schema/builder.ts';
import { MinerType } from '../../schema/mining/miners.ts';
import { BlockType, PoolType } from '../../schema/mining/pools.ts';
import { anyOf } from '../../storage/topic.ts';
import { follow, followValue } from '../subscription.ts';
import { minerArgs, minerAt } from './miners.ts';

function fingerprintOf({ balance, updatedAt, workers }: Miner): unknown {
  return [balance, updatedAt, workers.map(({ isActive, shares }) => [isActive, shares])];
}

builder.subscriptionFields((t) => ({
  poolUpdated: t.field({
    description:
      'A pool: at once, and then whenever its figures or settings change. Shares show at most once a second.',
    type: PoolType,
    args: { coin: t.arg.string({ description: "The coin's slug.", required: true }) },
    subscribe: async (_, { coin }, { domain: { mining, clock } }) => {
      await requirePool(mining, coin);
      return followValue(
        mining.source.figureChanges,
        () => requirePool(mining, coin),
        async (pool) => [pool, bucketOf(clock.now()), await only(mining.source.figures([pool]))],
      );
    },
    resolve: (pool: Pool) => pool,
  }),
  minerUpdated: t.field({
    description: 'A miner: at once, and then whenever its figures or balance change. Null until the pool knows it.',
    type: MinerType,
    nullable: true,
    args: minerArgs(t),
    subscribe: async (_, args, context) => {
      const { mining, clock } = context.domain;
      await requirePool(mining, args.coin);
      return followValue(
        anyOf([mining.source.figureChanges, mining.source.recordChanges]),
        () => minerAt(context, args),
        (miner) => miner && [bucketOf(clock.now()), fingerprintOf(miner)],
      );
    },
    resolve: (miner: Miner | null) => miner,
  }),
  blockFound: t.field({
    description: 'Each block that is found from now on, and any block whose status changes.',
    type: BlockType,
    args: { coin: t.arg.string({ description: 'Only the blocks of the coin with this slug.' }) },
    subscribe: async (_, { coin }, { domain: { mining } }) => {
      const wanted = typeof coin === 'string' ? (await requirePool(mining, coin)).coin : undefined;
      const news = await openBlockNews(mining);
      return follow(mining.topics.blocks, async () =>
        (await news()).filter(({ pool }) => pool.coin === (wanted ?? pool.coin)),
      );
    },
    resolve: (block: Block) => block,
  }),
}));
