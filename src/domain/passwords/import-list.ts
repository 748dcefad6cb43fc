import { type FileHandle, open } from 'node:fs/promises';
import { join } from 'node:path';
import { requireFreeSpace, withScratchFolder } from '../../storage/scratch.ts';
import { type Caller, requireAdmin } from '../caller.ts';
import type { ImportReport } from '../import-report.ts';
import type { Progress } from '../progress.ts';
import type { HashType } from './hash.ts';
import { type Combine, HashRows, ROW_BYTES } from './hash-rows.ts';
import { ListSorter } from './list-sorter.ts';
import { MAX_RANGE_ROWS } from './range.ts';
import type { Passwords } from './service.ts';

/** How many rows are held in memory at a time. */
const PART_ROWS = 2 ** 19;

export interface HashList {
  /** Its rows, a piece at a time, in any order. */
  readonly pieces: AsyncIterable<{ type: HashType; rows: HashRows }>;
  /** Whether the counts of a repeated hash add up, as in a word list. Otherwise the larger stands. */
  readonly addsUp: boolean;
  /** About how many rows it has, if that is known. */
  readonly expectedRows?: number | undefined;
}

/** The rows of one hash type on their way to the store: directly while they come in order, and from then on through a sort. */
class ListWriter {
  readonly #passwords: Passwords;
  readonly #type: HashType;
  readonly #report: ImportReport;
  readonly #combine: Combine;
  readonly #sorter: ListSorter;
  #held: HashRows[] = [];
  #heldRows = 0;
  #rowsToCome: number;
  #isStreaming: boolean;

  constructor(passwords: Passwords, type: HashType, list: HashList, scratch: FileHandle, report: ImportReport) {
    this.#passwords = passwords;
    this.#type = type;
    this.#report = report;
    this.#combine = (a, b) => {
      report.unchanged++;
      return list.addsUp ? a + b : Math.max(a, b);
    };
    this.#sorter = new ListSorter(scratch, this.#combine);
    this.#rowsToCome = list.expectedRows ?? 0;
    // A sum is known only at the end of the list.
    this.#isStreaming = !list.addsUp;
  }

  async add(rows: HashRows): Promise<void> {
    this.#hold(rows);
    this.#rowsToCome = Math.max(0, this.#rowsToCome - rows.length);
    if (this.#heldRows < PART_ROWS) return;
    const part = this.#release();
    this.#isStreaming &&= part.isSorted();
    if (!this.#isStreaming) return this.#spill(part);
    // The last range may go on in the next piece.
    const lastPrefix = part.prefix(part.length - 1);
    const whole = part.countBelow(lastPrefix);
    if (part.length - whole > MAX_RANGE_ROWS) return this.#spill(part);
    this.#hold(part.slice(whole));
    await this.#store(part.slice(0, whole).sorted(this.#combine));
  }

  async finish(progress: Progress): Promise<void> {
    const rest = this.#release();
    if (this.#sorter.length === 0) return this.#store(rest.sorted(this.#combine));
    await this.#spill(rest);
    progress.stage('Storing', 'hashes', this.#sorter.length);
    for (const { rows, read } of this.#sorter.parts(PART_ROWS)) {
      await this.#store(rows);
      progress.advance(read);
    }
  }

  #hold(rows: HashRows): void {
    this.#held.push(rows);
    this.#heldRows += rows.length;
  }

  #release(): HashRows {
    this.#heldRows = 0;
    return HashRows.concat(this.#held.splice(0));
  }

  async #spill(rows: HashRows): Promise<void> {
    await requireFreeSpace(this.#passwords.dataFolder, (rows.length + this.#rowsToCome) * ROW_BYTES);
    await this.#sorter.add(rows);
  }

  async #store(rows: HashRows): Promise<void> {
    const { store } = this.#passwords;
    await store.requireRoomFor(rows.length);
    await store.merge(rows.ranges(this.#type), this.#report);
  }
}

/** Merges a list into the ranges. Only once all of it is stored does it cover every prefix of its hash types. */
export async function importList(
  passwords: Passwords,
  caller: Caller,
  list: HashList,
  report: ImportReport,
  progress: Progress,
): Promise<void> {
  requireAdmin(caller);
  const { store, dataFolder } = passwords;
  await withScratchFolder(dataFolder, async (folder) => {
    const writers = new Map<HashType, ListWriter>();
    const files: FileHandle[] = [];
    async function begin(type: HashType): Promise<ListWriter> {
      await store.requireRoomForWhole(type, list.expectedRows ?? 0);
      const file = await open(join(folder, type), 'w+');
      const writer = new ListWriter(passwords, type, list, file, report);
      files.push(file);
      writers.set(type, writer);
      return writer;
    }
    try {
      for await (const { type, rows } of list.pieces) await (writers.get(type) ?? (await begin(type))).add(rows);
      for (const writer of writers.values()) await writer.finish(progress);
      for (const type of writers.keys()) await store.markListed(type);
    } finally {
      await Promise.all(files.map((file) => file.close()));
    }
  });
}
