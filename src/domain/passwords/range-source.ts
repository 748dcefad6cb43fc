import type { Versioned } from '../../storage/topic.ts';
import { refuse } from '../errors.ts';
import { formatPrefix, HASH_NAMES, type RangeName } from './hash.ts';
import type { Range } from './range.ts';
import type { RangeStore } from './range-store.ts';

/** Where ranges are read from. A range that cannot be had is refused: an empty one would read as "this is safe". */
export interface RangeSource {
  readonly changes: Versioned;
  read(name: RangeName): Promise<Range>;
}

export function storedRanges(store: RangeStore): RangeSource {
  return {
    changes: store.changes,
    async read(name) {
      if ((await store.isListed(name.type)) || (await store.deliveryOf(name))) return store.read(name);
      return refuse(
        'NOT_LOADED',
        `No ${HASH_NAMES[name.type]} hashes are loaded for the prefix ${formatPrefix(name.prefix)}. ` +
          'Load them with `hexgate import passwords` or `hexgate sync passwords`, or set HEXGATE_PASSWORDS_UPSTREAM.',
      );
    },
  };
}
