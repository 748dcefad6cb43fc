import type { Miner } from '../../domain/mining/miner.ts';
import { areWatched, unwatchMiner, watchedMiners, watchMiner } from '../../domain/mining/watching.ts';
import { ViewerType } from '../../schema/accounts.ts';
import { builder } from '../../schema/builder.ts';
import { MinerConnection, MinerType } from '../../schema/mining/miners.ts';
import { attempt } from '../../schema/payload.ts';
import { defineLoader } from '../loader.ts';
import { paging } from '../paging.ts';
import { MinerPayload, minerArgs } from './miners.ts';

const watchPaging = paging();
const watches = defineLoader(({ domain, caller }, miners: readonly Miner[]) =>
  areWatched(domain.mining, caller, miners),
);

builder.objectField(ViewerType, 'watchedMiners', (t) =>
  t.field({
    description: 'The miners that the user watches, last added first. Nobody else can see this list.',
    type: MinerConnection,
    nullable: true,
    args: watchPaging.args(t),
    extensions: { size: watchPaging.size },
    resolve: (_, args, { domain, caller }) => watchedMiners(domain.mining, caller, watchPaging.request(args)),
  }),
);

builder.objectField(MinerType, 'viewerIsWatching', (t) =>
  t.boolean({
    description: 'Whether the signed-in user watches it. Null without a session, and in subscriptions.',
    nullable: true,
    resolve: (miner, _, context) => watches(context).load(miner),
  }),
);

builder.mutationFields((t) => ({
  minerWatch: t.field({
    description: "Adds a miner to the signed-in user's `watchedMiners`, of which there can be 100.",
    type: MinerPayload,
    args: minerArgs(t),
    resolve: (_, { coin, address }, { domain, caller }) =>
      attempt(async () => ({ miner: await watchMiner(domain.mining, caller, coin, address) })),
  }),
  minerUnwatch: t.field({
    description: "Takes a miner off the signed-in user's `watchedMiners`.",
    type: MinerPayload,
    args: minerArgs(t),
    resolve: (_, { coin, address }, { domain, caller }) =>
      attempt(async () => ({ miner: await unwatchMiner(domain.mining, caller, coin, address) })),
  }),
}));
