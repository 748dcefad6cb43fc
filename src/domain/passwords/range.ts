import { hash } from 'node:crypto';
import { refuse } from '../errors.ts';
import { formatPrefix, HASH_DIGITS, type HashType, PREFIX_DIGITS, type RangeName } from './hash.ts';
import { COLON, CR, LF, parseRange } from './hash-lines.ts';
import { HashRows } from './hash-rows.ts';
import { gunzipRange, gzipRange } from './range-gzip.ts';

/** In the public corpus. Hashing keeps all its ranges near this size. */
export const TYPICAL_RANGE_ROWS = 2000;
export const MAX_RANGE_ROWS = 100 * TYPICAL_RANGE_ROWS;
const LONGEST_LINE = HASH_DIGITS.sha1 - PREFIX_DIGITS + `:${Number.MAX_SAFE_INTEGER}\r\n`.length;
export const MAX_RANGE_BYTES = MAX_RANGE_ROWS * LONGEST_LINE;

const HEX_DIGITS = Buffer.from('0123456789ABCDEF');

/** A range as it is stored, which is also how most clients are sent it. */
export interface Range {
  /** How many hashes it has. */
  readonly size: number;
  /** Of the text, in base64. */
  readonly md5: string;
  readonly gzip: Buffer;
}

export interface RangeEntry {
  readonly suffix: string;
  readonly count: number;
}

export function refuseCrowdedRange(prefix: number): never {
  const limit = MAX_RANGE_ROWS.toLocaleString('en');
  return refuse('INVALID_INPUT', `More than the limit of ${limit} hashes start with ${formatPrefix(prefix)}.`);
}

/** `SUFFIX:COUNT` lines in upper case, with CRLF between them. */
export function formatRows(type: HashType, rows: HashRows): Buffer {
  const digits = HASH_DIGITS[type];
  const text = Buffer.allocUnsafe(rows.length * LONGEST_LINE);
  let at = 0;
  for (let row = 0; row < rows.length; row++) {
    for (let index = 0; index < digits / 8; index++) {
      const word = rows.word(row, index);
      for (let shift = index === 0 ? 8 : 28; shift >= 0; shift -= 4)
        text[at++] = HEX_DIGITS[(word >>> shift) & 15] ?? 0;
    }
    text[at++] = COLON;
    const count = String(rows.count(row));
    for (let place = 0; place < count.length; place++) text[at++] = count.charCodeAt(place);
    text[at++] = CR;
    text[at++] = LF;
  }
  return text.subarray(0, Math.max(0, at - 2));
}

export function md5Of(text: Buffer): string {
  return hash('md5', text, 'base64');
}

/** `rows` are sorted and share a prefix. */
export function packRange(type: HashType, rows: HashRows): Range {
  if (rows.length > MAX_RANGE_ROWS) refuseCrowdedRange(rows.prefix(0));
  const text = formatRows(type, rows);
  return { size: rows.length, md5: md5Of(text), gzip: gzipRange(text) };
}

export const EMPTY_RANGE = packRange('sha1', HashRows.withRoomFor(0));

export function textOf({ gzip }: Range): Buffer {
  return gunzipRange(gzip);
}

export function rowsOf(name: RangeName, range: Range): HashRows {
  return parseRange(textOf(range), name, (reason) => {
    throw new Error(`The stored range ${formatPrefix(name.prefix)} is damaged (${reason}).`);
  });
}

export function entriesOf(range: Range): RangeEntry[] {
  if (range.size === 0) return [];
  return textOf(range)
    .toString('latin1')
    .split('\r\n')
    .map((line) => {
      const colon = line.indexOf(':');
      return { suffix: line.slice(0, colon), count: Number(line.slice(colon + 1)) };
    });
}
