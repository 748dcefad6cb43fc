import type { HashType, RangeName } from './hash.ts';

const HASH_BYTES = 20;
export const ROW_BYTES = HASH_BYTES + Float64Array.BYTES_PER_ELEMENT;
/** A sort key is a double: a hash's first 32 bits, then 21 bits of row number. */
const SORTABLE_ROWS = 2 ** 21;

/** Gives the count of a hash that occurs twice. */
export type Combine = (a: number, b: number) => number;

export interface RangeRows extends RangeName {
  readonly rows: HashRows;
}

/** Hashes with their counts, packed side by side: an object for each would cost more than all other work on it. */
export class HashRows {
  length: number;
  readonly #view: DataView;

  constructor(bytes: Uint8Array, length = bytes.length / ROW_BYTES) {
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.length = length;
  }

  static withRoomFor(capacity: number): HashRows {
    return new HashRows(new Uint8Array(capacity * ROW_BYTES), 0);
  }

  static concat(parts: readonly HashRows[]): HashRows {
    return new HashRows(Buffer.concat(parts.map((part) => part.bytes())));
  }

  bytes(start = 0, end = this.length): Uint8Array {
    return new Uint8Array(this.#view.buffer, this.#view.byteOffset + start * ROW_BYTES, (end - start) * ROW_BYTES);
  }

  /** Shares these rows' memory. */
  slice(start: number, end = this.length): HashRows {
    return new HashRows(this.bytes(start, end));
  }

  /** Eight hex digits of a hash. The fifth word of an NTLM hash is 0. */
  word(row: number, index: number): number {
    return this.#view.getUint32(row * ROW_BYTES + index * 4);
  }

  setWord(row: number, index: number, word: number): void {
    this.#view.setUint32(row * ROW_BYTES + index * 4, word);
  }

  prefix(row: number): number {
    return this.word(row, 0) >>> 12;
  }

  count(row: number): number {
    return this.#view.getFloat64(row * ROW_BYTES + HASH_BYTES);
  }

  setCount(row: number, count: number): void {
    this.#view.setFloat64(row * ROW_BYTES + HASH_BYTES, count);
  }

  push(hash: Uint8Array, count: number): void {
    this.bytes(this.length, this.length + 1).set(hash);
    this.setCount(this.length++, count);
  }

  /** Whether no hash is greater than the next. */
  isSorted({ strictly = false } = {}): boolean {
    for (let row = 1; row < this.length; row++) {
      if (this.#compare(row - 1, row) >= (strictly ? 0 : 1)) return false;
    }
    return true;
  }

  /** These rows by hash, each hash once. */
  sorted(combine: Combine): HashRows {
    if (this.isSorted({ strictly: true })) return this;
    const sorted = HashRows.withRoomFor(this.length);
    let previous = -1;
    for (const row of this.#order()) {
      if (previous >= 0 && this.#compare(previous, row) === 0) {
        sorted.setCount(sorted.length - 1, combine(sorted.count(sorted.length - 1), this.count(row)));
      } else {
        for (let index = 0; index < HASH_BYTES / 4; index++)
          sorted.setWord(sorted.length, index, this.word(row, index));
        sorted.setCount(sorted.length++, this.count(row));
      }
      previous = row;
    }
    return sorted;
  }

  /** In sorted rows, how many have a prefix below `prefix`. */
  countBelow(prefix: number): number {
    let [low, high] = [0, this.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.prefix(middle) < prefix) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** Splits sorted rows by prefix. */
  *ranges(type: HashType): Generator<RangeRows> {
    for (let start = 0; start < this.length; ) {
      const prefix = this.prefix(start);
      const end = this.countBelow(prefix + 1);
      yield { type, prefix, rows: this.slice(start, end) };
      start = end;
    }
  }

  #compare(a: number, b: number): number {
    for (let index = 0; index < HASH_BYTES / 4; index++) {
      const difference = this.word(a, index) - this.word(b, index);
      if (difference !== 0) return difference;
    }
    return 0;
  }

  /** Row numbers by hash. Numbers sort natively, so only rows that tie in their first word need a comparator. */
  #order(): Uint32Array {
    const keys = new Float64Array(this.length);
    for (let row = 0; row < this.length; row++) keys[row] = this.word(row, 0) * SORTABLE_ROWS + row;
    // Converting keeps a key's low 32 bits.
    const order = new Uint32Array(keys.sort());
    for (let place = 0; place < order.length; place++) order[place] = (order[place] ?? 0) % SORTABLE_ROWS;
    const headAt = (place: number): number => Math.floor((keys[place] ?? -1) / SORTABLE_ROWS);
    for (let start = 0, end = 1; start < order.length; start = end++) {
      while (headAt(end) === headAt(start)) end++;
      if (end - start > 1) order.subarray(start, end).sort((a, b) => this.#compare(a, b));
    }
    return order;
  }
}
