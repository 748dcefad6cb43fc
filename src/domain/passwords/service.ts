import type { Environment } from '../environment.ts';
import { RangeServer } from './range-server.ts';
import { type RangeSource, storedRanges } from './range-source.ts';
import { RangeStore } from './range-store.ts';
import { rangesReadThrough } from './read-through.ts';

export interface Passwords {
  readonly store: RangeStore;
  readonly ranges: RangeSource;
  /** Where a large list is sorted. */
  readonly dataFolder: string;
}

export async function openPasswords(environment: Environment): Promise<Passwords> {
  const { storage, settings, clock } = environment;
  const store = await RangeStore.open(storage);
  const url = settings.passwordsUpstream;
  const ranges = url
    ? rangesReadThrough(store, new RangeServer(environment, 'The passwords upstream', url), clock)
    : storedRanges(store);
  return { store, ranges, dataFolder: storage.dataFolder };
}
