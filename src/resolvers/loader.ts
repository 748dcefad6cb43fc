import DataLoader from 'dataloader';
import type { Context } from '../schema/context.ts';

let loaderCount = 0;

/**
 * Declares a loader. Within a request, the keys that are asked for with equal arguments share one call of `load`,
 * which returns a value for each, in their order. Equal keys merge within a batch, but nothing is kept beyond it:
 * a later mutation or subscription event reads afresh.
 */
export function defineLoader<Key, Value, Args extends unknown[] = []>(
  load: (context: Context, keys: readonly Key[], ...args: Args) => Promise<readonly (Value | Error)[]>,
  maxBatchSizeIn?: (context: Context) => number,
): (context: Context, ...args: Args) => Pick<DataLoader<Key, Value>, 'load'> {
  const id = String(loaderCount++);
  return (context, ...args) => {
    context.loaders ??= new Map();
    const { loaders } = context;
    const name = args.length === 0 ? id : id + JSON.stringify(args);
    const dispatch = (keys: readonly Key[]): ReturnType<typeof load> => {
      loaders.delete(name);
      return load(context, keys, ...args);
    };
    if (!loaders.has(name)) loaders.set(name, new DataLoader(dispatch, { maxBatchSize: maxBatchSizeIn?.(context) }));
    return loaders.get(name) as DataLoader<Key, Value>;
  };
}
