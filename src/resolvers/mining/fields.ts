import type { ObjectRef } from '@pothos/core';
import {
  BUCKET_MS,
  BUCKETS_A_DAY,
  type BucketRange,
  KEPT_BUCKETS,
  TICK_MS,
  tickOf,
} from '../../domain/mining/buckets.ts';
import { type ChartRequest, chartRange, summarizeDays } from '../../domain/mining/charts.ts';
import type { ChartPoint, Miner, MinerName } from '../../domain/mining/miner.ts';
import type { MiningSource } from '../../domain/mining/source.ts';
import { builder, type Types } from '../../schema/builder.ts';
import type { Context } from '../../schema/context.ts';
import { shared } from '../../schema/marks.ts';
import { DaySummaryType } from '../../schema/mining/miners.ts';
import { ChartPointType } from '../../schema/mining/values.ts';
import { defineLoader } from '../loader.ts';
import { paging } from '../paging.ts';

export const readsPools = shared(({ mining }) => mining.source.poolChanges);
export const readsFigures = shared(({ mining }) => mining.source.figureChanges);
export const readsRecords = shared(({ mining }) => mining.source.recordChanges);
/** A miner holds both its figures and its balance. */
export const readsMiner = shared(...readsFigures.sharedUntil, ...readsRecords.sharedUntil);

export const recordPaging = paging({ usual: 15 });

/** Declares a batched read of the source, in batches of the size that it takes. */
export function fromSource<Subject, Value, Args extends unknown[]>(
  read: (source: MiningSource, subjects: readonly Subject[], ...args: Args) => Promise<Value[]>,
): (context: Context, subject: Subject, ...args: Args) => Promise<Value> {
  const loader = defineLoader(
    ({ domain }, subjects: readonly Subject[], ...args: Args) => read(domain.mining.source, subjects, ...args),
    ({ domain }) => domain.mining.source.maxBatchSize,
  );
  return (context, subject, ...args) => loader(context, ...args).load(subject);
}

export const loadMiner = fromSource<MinerName, Miner | null, []>((source, names) => source.miners(names));

function chartSize({ last, from, to }: ChartRequest): number {
  const spanned = typeof from === 'number' ? Math.ceil(((to ?? Infinity) - from) / BUCKET_MS) : BUCKETS_A_DAY;
  return Math.max(1, Math.min(last ?? spanned, KEPT_BUCKETS));
}

/** Gives a pool, a miner or a worker its chart and the summary of its last day. */
export function addWorkFields<Subject>(
  type: ObjectRef<Types, Subject>,
  charts: (source: MiningSource, subjects: readonly Subject[], range: BucketRange) => Promise<ChartPoint[][]>,
): void {
  const loadChart = fromSource((source, subjects: readonly Subject[], from: number, to: number) =>
    charts(source, subjects, { from, to }),
  );
  const loadSummary = fromSource((source, subjects: readonly Subject[], now: number) =>
    summarizeDays(now, (range) => charts(source, subjects, range)),
  );
  builder.objectFields(type, (t) => ({
    chart: t.field({
      description:
        'A point for each finished bucket of ten minutes, oldest first, 0 where idle. By default a day; at most 31.',
      type: [ChartPointType],
      nullable: true,
      args: {
        last: t.arg.int({ description: `Only this many of the newest points, up to ${KEPT_BUCKETS}.` }),
        from: t.arg({ description: 'Only buckets that begin at this time or later.', type: 'DateTime' }),
        to: t.arg({ description: 'Only buckets that begin before this time.', type: 'DateTime' }),
      },
      extensions: { ...readsFigures, size: chartSize },
      resolve: (subject, args, context) => {
        const { from, to } = chartRange(context.domain.clock.now(), args);
        return loadChart(context, subject, from, to);
      },
    }),
    summary: t.field({
      description: 'Longer and shorter means than `hashrate`, and rejected shares.',
      type: DaySummaryType,
      nullable: true,
      // It reads a day's chart, so it is priced like a part of one.
      extensions: { ...readsFigures, size: 24 },
      resolve: (subject, _, context) => loadSummary(context, subject, tickOf(context.domain.clock.now()) * TICK_MS),
    }),
  }));
}
