import { anyOf } from '../../storage/topic.ts';
import { boundaries, type Clock, SECOND } from '../clock.ts';
import { DomainError } from '../errors.ts';
import { ImportReport } from '../import-report.ts';
import { InFlight } from '../upstream/in-flight.ts';
import type { RangeName } from './hash.ts';
import type { RangeServer } from './range-server.ts';
import type { RangeSource } from './range-source.ts';
import type { Delivery, RangeStore } from './range-store.ts';
import { rangeId } from './tables.ts';

/** Answers from the store, after fetching what no local data covers and what has gone stale since it was fetched. */
export function rangesReadThrough(store: RangeStore, server: RangeServer, clock: Clock): RangeSource {
  const inFlight = new InFlight<number, void>();

  async function fetchAndStore(name: RangeName, last: Delivery | undefined): Promise<void> {
    const { rows, etag, freshMs } = await server.fetch(name, last);
    const delivery = { origin: server.origin, etag, stale_at: clock.now() + freshMs };
    await (rows ? store.merge([{ ...name, rows, delivery }], new ImportReport()) : store.renew(name, delivery));
  }

  async function refresh(name: RangeName): Promise<void> {
    const last = await store.deliveryOf(name);
    if (last && (last.stale_at === null || last.stale_at > clock.now())) return;
    try {
      await fetchAndStore(name, last);
    } catch (error) {
      // Ranges only grow, and slowly: a stale one serves better than a failure.
      if (!(last && error instanceof DomainError)) throw error;
    }
  }

  return {
    changes: anyOf([store.changes, boundaries(clock, SECOND)]),
    async read(name) {
      if (!(await store.isListed(name.type))) await inFlight.join(rangeId(name), () => refresh(name));
      return store.read(name);
    },
  };
}
