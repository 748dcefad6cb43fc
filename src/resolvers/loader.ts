import DataLoader from 'dataloader';
import type { Context } from '../schema/context.ts';

/**
 * Declares a loader, of which each request gets its own. `load` returns a value for each key, in the keys' order.
 * Equal keys merge within a batch, but nothing is kept beyond it: a later mutation or subscription event reads afresh.
 */
export function defineLoader<Key, Value>(
  load: (context: Context, keys: readonly Key[]) => Promise<readonly (Value | Error)[]>,
  cacheKeyFn?: (key: Key) => unknown,
): (context: Context) => DataLoader<Key, Value, unknown> {
  const loaders = new WeakMap<Context, DataLoader<Key, Value, unknown>>();
  return (context) => {
    const existing = loaders.get(context);
    if (existing) return existing;
    const loader: DataLoader<Key, Value, unknown> = new DataLoader(
      (keys) => {
        loader.clearAll();
        return load(context, keys);
      },
      { cacheKeyFn },
    );
    loaders.set(context, loader);
    return loader;
  };
}
