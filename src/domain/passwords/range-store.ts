import { requireFreeSpace } from '../../storage/scratch.ts';
import type { Storage } from '../../storage/storage.ts';
import type { Slot, Store } from '../../storage/store.ts';
import type { Topic } from '../../storage/topic.ts';
import { upsert } from '../../storage/upsert.ts';
import type { ImportReport } from '../import-report.ts';
import { remember } from '../remember.ts';
import { type HashType, PREFIX_COUNT, type RangeName, type Span, wholeSpan } from './hash.ts';
import { HashRows, type RangeRows } from './hash-rows.ts';
import { EMPTY_RANGE, packRange, type Range, rowsOf } from './range.ts';
import { migrations, type PasswordTables, rangeId } from './tables.ts';

const STORED_BYTES_PER_HASH = 22;
/** Either fills a short transaction. */
const [BATCH_RANGES, BATCH_ROWS] = [256, 100_000];
const PAGE_PREFIXES = 2 ** 14;

export type Delivery = Omit<PasswordTables['password_deliveries'], 'id'>;

/** Its rows are sorted, each hash once. */
export interface IncomingRange extends RangeRows {
  /** Given if these are all the rows that their source has for the prefix. */
  readonly delivery?: Delivery;
}

interface Merge {
  readonly id: number;
  /** The digest of the stored range that was merged. */
  readonly basis: string | undefined;
  /** Absent if the stored range has it all. */
  readonly result: Range | undefined;
  readonly added: number;
  readonly changed: number;
}

function mergeRange(incoming: IncomingRange, stored: Range | undefined): Merge {
  let { rows } = incoming;
  let changed = 0;
  if (stored) {
    // The sort is stable, so the stored count comes first.
    rows = HashRows.concat([rowsOf(incoming, stored), rows]).sorted((kept, offered) => {
      if (offered > kept) changed++;
      return Math.max(kept, offered);
    });
  }
  const added = rows.length - (stored?.size ?? 0);
  const result = added + changed > 0 ? packRange(incoming.type, rows) : undefined;
  return { id: rangeId(incoming), basis: stored?.md5, result, added, changed };
}

/** The ranges that this installation holds, and which prefixes they cover. */
export class RangeStore {
  readonly changes: Topic;
  readonly #store: Store<PasswordTables>;
  readonly #dataFolder: string;
  readonly #listedTypes: () => Promise<{ hash_type: HashType }[]>;
  readonly #rangeById: (id: number) => Promise<Range[]>;
  readonly #deliveryById: (id: number) => Promise<Delivery[]>;

  static async open(storage: Storage): Promise<RangeStore> {
    return new RangeStore(await storage.open<PasswordTables>('passwords', migrations), storage.dataFolder);
  }

  private constructor(store: Store<PasswordTables>, dataFolder: string) {
    const { db } = store;
    this.changes = store.topic('ranges');
    this.#store = store;
    this.#dataFolder = dataFolder;
    this.#listedTypes = remember(this.changes, () => db.selectFrom('password_lists').selectAll().execute());
    this.#rangeById = store.prepare((id: Slot<number>) =>
      db.selectFrom('password_ranges').select(['size', 'md5', 'gzip']).where('id', '=', id),
    );
    this.#deliveryById = store.prepare((id: Slot<number>) =>
      db.selectFrom('password_deliveries').select(['origin', 'etag', 'stale_at']).where('id', '=', id),
    );
  }

  /** Whether a finished list covers every prefix of `type`. */
  async isListed(type: HashType): Promise<boolean> {
    return (await this.#listedTypes()).some((list) => list.hash_type === type);
  }

  async deliveryOf(name: RangeName): Promise<Delivery | undefined> {
    return (await this.#deliveryById(rangeId(name)))[0];
  }

  /** What is stored, whether or not it covers the prefix. */
  async read(name: RangeName): Promise<Range> {
    return (await this.#rangeById(rangeId(name)))[0] ?? EMPTY_RANGE;
  }

  async sizeOf(name: RangeName): Promise<number> {
    const query = this.#store.db.selectFrom('password_ranges').select('size').where('id', '=', rangeId(name));
    return (await query.executeTakeFirst())?.size ?? 0;
  }

  /** The prefixes of `span` that arrived as whole ranges, in order. */
  async deliveredIn({ type, first, last }: Span): Promise<Set<number>> {
    const offset = rangeId({ type, prefix: 0 });
    const prefixes = new Set<number>();
    for (let from = first; from <= last; from += PAGE_PREFIXES) {
      const rows = await this.#store.db
        .selectFrom('password_deliveries')
        .select('id')
        .where('id', '>=', offset + from)
        .where('id', '<=', offset + Math.min(last, from + PAGE_PREFIXES - 1))
        .orderBy('id')
        .execute();
      for (const { id } of rows) prefixes.add(id - offset);
    }
    return prefixes;
  }

  /** How many prefixes of `span` are not covered. */
  async countMissing(span: Span): Promise<number> {
    return (await this.isListed(span.type)) ? 0 : span.last - span.first + 1 - (await this.deliveredIn(span)).size;
  }

  /** Refuses if that many more hashes would not fit. PostgreSQL's disk cannot be seen from here. */
  async requireRoomFor(hashes: number): Promise<void> {
    if (this.#store.engine === 'sqlite') await requireFreeSpace(this.#dataFolder, hashes * STORED_BYTES_PER_HASH);
  }

  /** The same for a list, which needs no room for the share of prefixes that it only updates. */
  async requireRoomForWhole(type: HashType, hashes: number): Promise<void> {
    await this.requireRoomFor((hashes * (await this.countMissing(wholeSpan(type)))) / PREFIX_COUNT);
  }

  /** Records that a range is still as it was delivered. */
  renew(name: RangeName, delivery: Delivery): Promise<void> {
    return this.#store.write((tx) =>
      upsert(tx.db, 'password_deliveries', ['id'], [{ id: rangeId(name), ...delivery }]),
    );
  }

  markListed(type: HashType): Promise<void> {
    return this.#store.write(async (tx) => {
      await tx.db
        .insertInto('password_lists')
        .values({ hash_type: type })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      tx.changed(this.changes);
    });
  }

  /** Adds rows to their ranges and keeps the larger counts. Each range changes at once or not at all. */
  async merge(ranges: Iterable<IncomingRange> | AsyncIterable<IncomingRange>, report: ImportReport): Promise<void> {
    const batch = new Map<number, IncomingRange>();
    let rowCount = 0;
    for await (const range of ranges) {
      if (batch.size === BATCH_RANGES || rowCount >= BATCH_ROWS || batch.has(rangeId(range))) {
        await this.#mergeBatch(batch, report);
        batch.clear();
        rowCount = 0;
      }
      batch.set(rangeId(range), range);
      rowCount += range.rows.length;
    }
    if (batch.size > 0) await this.#mergeBatch(batch, report);
  }

  /** Merges before it takes the lock, and starts again if another process has changed one of the ranges meanwhile. */
  async #mergeBatch(batch: ReadonlyMap<number, IncomingRange>, report: ImportReport): Promise<void> {
    const inBatch = this.#store.oneOf('id', [...batch.keys()]);
    const rows = await this.#store.db.selectFrom('password_ranges').selectAll().where(inBatch).execute();
    const stored = new Map(rows.map((row) => [row.id, row]));
    const merges = [...batch].map(([id, range]) => mergeRange(range, stored.get(id)));
    const results = merges.flatMap(({ id, result }) => (result ? { id, ...result } : []));
    const deliveries = [...batch].flatMap(([id, { delivery }]) => (delivery ? { id, ...delivery } : []));
    const isSaved = await this.#store.write(async (tx) => {
      await tx.lock('ranges');
      const current = await tx.db.selectFrom('password_ranges').select(['id', 'md5']).where(inBatch).execute();
      const digests = new Map(current.map(({ id, md5 }) => [id, md5]));
      if (merges.some(({ id, basis }) => digests.get(id) !== basis)) return false;
      await upsert(tx.db, 'password_ranges', ['id'], results);
      await upsert(tx.db, 'password_deliveries', ['id'], deliveries);
      if (results.length > 0) tx.changed(this.changes);
      return true;
    });
    if (!isSaved) return this.#mergeBatch(batch, report);
    for (const { id, added, changed } of merges) {
      report.added += added;
      report.changed += changed;
      report.unchanged += (batch.get(id)?.rows.length ?? 0) - added - changed;
    }
  }
}
