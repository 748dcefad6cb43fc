import { readSync } from 'node:fs';
import type { FileHandle } from 'node:fs/promises';
import { PREFIX_COUNT } from './hash.ts';
import { type Combine, HashRows, ROW_BYTES } from './hash-rows.ts';
import { refuseCrowdedRange } from './range.ts';

/** A sorted part of the file, in rows. `next` advances as it is read back. */
interface Run {
  next: number;
  readonly end: number;
}

/** Sorts more rows than fit in memory: it writes sorted runs to `file`, then gathers a span of prefixes at a time. */
export class ListSorter {
  /** How many rows are in the file. */
  length = 0;
  readonly #file: FileHandle;
  readonly #combine: Combine;
  readonly #runs: Run[] = [];
  readonly #rowsByPrefix = new Uint32Array(PREFIX_COUNT);

  constructor(file: FileHandle, combine: Combine) {
    this.#file = file;
    this.#combine = combine;
  }

  async add(rows: HashRows): Promise<void> {
    const run = rows.sorted(this.#combine);
    for (let row = 0; row < run.length; row++) {
      const prefix = run.prefix(row);
      this.#rowsByPrefix[prefix] = this.#rowsWith(prefix) + 1;
    }
    await this.#file.appendFile(run.bytes());
    this.#runs.push({ next: this.length, end: this.length + run.length });
    this.length += run.length;
  }

  /** Everything that was added, in order, in parts of whole ranges. Each part is made from `read` rows, up to `limit`. */
  *parts(limit: number): Generator<{ rows: HashRows; read: number }> {
    for (let end = 0; end < PREFIX_COUNT; ) {
      let read = this.#rowsWith(end);
      if (read > limit) refuseCrowdedRange(end);
      while (++end < PREFIX_COUNT && read + this.#rowsWith(end) <= limit) read += this.#rowsWith(end);
      const share = Math.ceil(read / this.#runs.length);
      const pieces = this.#runs.flatMap((run) => [...this.#takeBelow(end, run, share)]);
      yield { rows: HashRows.concat(pieces).sorted(this.#combine), read };
    }
  }

  #rowsWith(prefix: number): number {
    return this.#rowsByPrefix[prefix] ?? 0;
  }

  /** Reads synchronously: the largest lists take millions of small reads, and nothing else is waiting. */
  *#takeBelow(prefix: number, run: Run, step: number): Generator<HashRows> {
    while (run.next < run.end) {
      const bytes = Buffer.allocUnsafe(Math.min(step, run.end - run.next) * ROW_BYTES);
      readSync(this.#file.fd, bytes, 0, bytes.length, run.next * ROW_BYTES);
      const rows = new HashRows(bytes);
      const taken = rows.countBelow(prefix);
      run.next += taken;
      yield rows.slice(0, taken);
      if (taken < rows.length) return;
    }
  }
}
