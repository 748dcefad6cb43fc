import { readCount } from '../count.ts';
import { HASH_DIGITS, HASH_NAMES, HASH_TYPES, type HashType, PREFIX_DIGITS, type RangeName } from './hash.ts';
import { HashRows } from './hash-rows.ts';

export const [LF, CR, COLON, ZERO] = [0x0a, 0x0d, 0x3a, 0x30];
const MAX_COUNT = Number.MAX_SAFE_INTEGER;
const SHORTEST_LINE = HASH_DIGITS.ntlm - PREFIX_DIGITS + ':1'.length;

/** The value of each byte as a hex digit, or -1. */
const HEX_VALUES = Int8Array.from({ length: 256 }, (_, byte) =>
  '0123456789abcdef'.indexOf(String.fromCharCode(byte).toLowerCase()),
);

/** A row as spreadsheets and other tools write it. `\s` includes the byte order mark. */
const LOOSE_ROW = /^"?([0-9a-f]+)"?(?:\s*[:,;|]\s*|\s+)"?([^\s"].{0,29}?)"?[\s,;]*$/i;
const EMPTY_ROW = /^[\s,;]*$/;

/** What the first row of a text settles for all its rows. */
export interface Layout {
  readonly type: HashType;
  /** Whether rows leave the prefix out, as in a range. */
  readonly hasSuffixes: boolean;
}

export interface LineSource {
  /** Given for a text that may be a single range. */
  readonly prefix?: number | undefined;
  /** Hears of each line that is not a row. */
  skip(line: number, reason: string): void;
  /** Hears of a line that puts the whole text in doubt. */
  reject(line: number, reason: string): never;
}

/** Reads `HASH:COUNT` lines, and the `SUFFIX:COUNT` lines of a range. It drops rows of count 0, which are padding. */
export class HashLineReader {
  layout: Layout | undefined;
  /** How many lines have been read. */
  line = 0;
  readonly #source: LineSource;

  constructor(source: LineSource) {
    this.#source = source;
  }

  /** `text` must not end inside a line. */
  read(text: Buffer): HashRows {
    const rows = HashRows.withRoomFor(Math.ceil(text.length / SHORTEST_LINE) + 1);
    for (let at = 0; at < text.length; ) {
      this.line++;
      let end = this.#readExact(text, at, rows);
      if (end < 0) {
        for (end = at; end < text.length && text[end] !== LF && text[end] !== CR; ) end++;
        this.#readLoose(text.toString('utf8', at, end).trim(), rows);
      }
      at = end + (text[end] === CR && text[end + 1] === LF ? 2 : 1);
    }
    return rows;
  }

  /** Takes a line of the settled layout and returns where it ends, or returns -1. Nearly every line goes this way. */
  #readExact(text: Buffer, start: number, rows: HashRows): number {
    if (!this.layout) return -1;
    const { type, hasSuffixes } = this.layout;
    const digits = HASH_DIGITS[type];
    let at = start;
    let word = hasSuffixes ? (this.#source.prefix ?? 0) : 0;
    for (let digit = hasSuffixes ? PREFIX_DIGITS : 0; digit < digits; digit++) {
      const value = HEX_VALUES[text[at++] ?? 0] ?? -1;
      if (value < 0) return -1;
      word = (word << 4) | value;
      if (digit % 8 === 7) rows.setWord(rows.length, digit >> 3, word);
    }
    if (text[at++] !== COLON) return -1;
    const countStart = at;
    let count = 0;
    for (; at < text.length && text[at] !== CR && text[at] !== LF; at++) {
      const value = (text[at] ?? 0) - ZERO;
      if (value < 0 || value > 9) return -1;
      count = count * 10 + value;
    }
    if (at === countStart || count > MAX_COUNT) return -1;
    if (count > 0) rows.setCount(rows.length++, count);
    return at;
  }

  #readLoose(line: string, rows: HashRows): void {
    if (EMPTY_ROW.test(line)) return;
    const problem = this.#takeLoose(line, rows);
    if (problem) this.#source.skip(this.line, problem);
  }

  #takeLoose(line: string, rows: HashRows): string | undefined {
    const [, hash, written = ''] = LOOSE_ROW.exec(line) ?? [];
    const count = readCount(written);
    if (hash === undefined || count === undefined) return 'expected a hash in hex, a colon and a whole number';
    const hasSuffixes = !HASH_TYPES.some((type) => HASH_DIGITS[type] === hash.length);
    const type = HASH_TYPES.find((type) => HASH_DIGITS[type] === hash.length + (hasSuffixes ? PREFIX_DIGITS : 0));
    if (!type) return `expected 40 hex digits for SHA-1 or 32 for NTLM, found ${hash.length}`;
    if (hasSuffixes && this.#source.prefix === undefined) {
      return 'the hash lacks its first 5 digits, and the file is not named after them, like 21BD1.txt';
    }
    this.layout ??= { type, hasSuffixes };
    if (type !== this.layout.type) {
      this.#source.reject(this.line, `${HASH_NAMES[type]} among ${HASH_NAMES[this.layout.type]} hashes`);
    }
    if (hasSuffixes !== this.layout.hasSuffixes) return 'whole hashes and suffixes are mixed';
    const exact = Buffer.from(`${hash}:${count}`);
    return this.#readExact(exact, 0, rows) < 0 ? `the count is over ${MAX_COUNT}` : undefined;
  }
}

/** Reads a text that must be the named range and nothing else. */
export function parseRange(text: Buffer, { type, prefix }: RangeName, reject: (reason: string) => never): HashRows {
  const rejectLine = (line: number, reason: string): never => reject(`line ${line}: ${reason}`);
  const reader = new HashLineReader({ prefix, skip: rejectLine, reject: rejectLine });
  const rows = reader.read(text);
  const { layout } = reader;
  return !layout || (layout.type === type && layout.hasSuffixes)
    ? rows
    : reject(`expected ${HASH_NAMES[type]} suffixes`);
}
