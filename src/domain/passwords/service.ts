import type { Environment } from '../environment.ts';
import { type RangeSource, storedRanges } from './range-source.ts';
import { RangeStore } from './range-store.ts';

export interface Passwords {
  readonly store: RangeStore;
  readonly ranges: RangeSource;
  /** Where a large list is sorted. */
  readonly dataFolder: string;
}

export async function openPasswords({ storage }: Environment): Promise<Passwords> {
  const store = await RangeStore.open(storage);
  return { store, ranges: storedRanges(store), dataFolder: storage.dataFolder };
}
