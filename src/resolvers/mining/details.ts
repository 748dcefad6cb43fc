import type { Pool, PoolDetails } from '../../domain/mining/pool.ts';
import { builder } from '../../schema/builder.ts';
import type { Context } from '../../schema/context.ts';
import { CoinType, PoolType, ServerType } from '../../schema/mining/pools.ts';
import { SchemeType } from '../../schema/mining/values.ts';
import { fromSource, readsFigures, readsPools } from './fields.ts';

const loadDetails = fromSource((source, pools: readonly Pool[]) => source.details(pools));
const loadLaunchYear = fromSource((source, pools: readonly Pool[]) => source.launchYears(pools));

/** Nullable, because an upstream supplies these in a call of their own, which can fail for one pool alone. */
function detail<Name extends keyof PoolDetails>(
  name: Name,
  description: string,
): {
  description: string;
  nullable: true;
  extensions: typeof readsPools;
  resolve(pool: Pool, args: unknown, context: Context): Promise<PoolDetails[Name]>;
} {
  return {
    description,
    nullable: true,
    extensions: readsPools,
    resolve: async (pool, _, context) => (await loadDetails(context, pool))[name],
  };
}

builder.objectFields(PoolType, (t) => ({
  minerCount: t.int({
    ...detail('minerCount', 'The number of miners with an active worker.'),
    extensions: readsFigures,
  }),
  feeType: t.field({ ...detail('feeType', 'The scheme of work that names none.'), type: SchemeType }),
  fee: t.float(detail('fee', 'What it keeps, as a fraction: 0.01 is 1%.')),
  defaultPayout: t.field({
    ...detail('defpay', 'The threshold of a miner who has set none, in coins.'),
    type: 'Decimal',
  }),
  maxPayout: t.field({ ...detail('maxpay', 'The highest threshold allowed, in coins.'), type: 'Decimal' }),
  modes: t.stringList(detail('modes', 'The ways to mine here, as the pool names them.')),
  servers: t.field({
    ...detail('servers', 'Where rigs connect to.'),
    type: [ServerType],
    extensions: { ...readsPools, size: 20 },
  }),
  blocksForMaturation: t.int(
    detail('blocksForMaturation', 'How many blocks must follow one before it is confirmed, if given.'),
  ),
  isNiceHashSoloOnly: t.boolean(detail('nhForceSolo', 'Whether hashrate rented from NiceHash must mine solo.')),
}));

builder.objectFields(CoinType, (t) => ({
  blockTime: t.float(detail('blockTime', 'The usual seconds between blocks, if given.')),
  launchYear: t.int({
    description: 'The year that it began, if given.',
    nullable: true,
    extensions: readsPools,
    resolve: (pool, _, context) => loadLaunchYear(context, pool),
  }),
}));
