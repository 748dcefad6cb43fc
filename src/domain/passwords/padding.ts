import { randomFillSync, randomInt } from 'node:crypto';
import { HASH_DIGITS, type HashType, PREFIX_DIGITS } from './hash.ts';
import { LF } from './hash-lines.ts';
import { HashRows, ROW_BYTES } from './hash-rows.ts';
import { formatRows, type Range, textOf } from './range.ts';

const [MIN_TOTAL, MAX_TOTAL] = [800, 1000];
const [MIN_EXTRA, MAX_EXTRA] = [10, 209];
const LINE_END = Buffer.from('\r\n');

function paddingSize(size: number): number {
  return size < MAX_TOTAL
    ? randomInt(Math.max(MIN_TOTAL, size + 1), MAX_TOTAL + 1) - size
    : randomInt(MIN_EXTRA, MAX_EXTRA + 1);
}

/** Sorted rows of count 0. With over 100 random bits each, none will ever equal a real one. */
function randomRows(count: number): HashRows {
  const rows = new HashRows(randomFillSync(Buffer.allocUnsafe(count * ROW_BYTES)));
  for (let row = 0; row < count; row++) {
    // They share the prefix 00000, so that they sort by suffix.
    rows.setWord(row, 0, rows.word(row, 0) & 0xfff);
    rows.setCount(row, 0);
  }
  return rows.sorted(Math.max);
}

function isBelow(text: Buffer, line: number, otherLine: number, width: number): boolean {
  let place = 0;
  while (place < width && text[line + place] === text[otherLine + place]) place++;
  return (text[line + place] ?? 0) < (text[otherLine + place] ?? 0);
}

/** The range's text with random rows in their sorted places, so that its length does not tell which range it is. */
export function paddedTextOf(type: HashType, range: Range): Buffer {
  const filler = formatRows(type, randomRows(paddingSize(range.size)));
  if (range.size === 0) return filler;
  const width = HASH_DIGITS[type] - PREFIX_DIGITS;
  const fillerLine = width + ':0'.length + LINE_END.length;
  // One buffer holds room to grow, the real lines and the filler. The merge moves lines to its front.
  const text = Buffer.concat([filler, LINE_END, textOf(range), LINE_END, filler, LINE_END]);
  const room = filler.length + LINE_END.length;
  const realEnd = text.length - room;
  let [read, written] = [room, 0];
  for (let line = realEnd; line < text.length; line += fillerLine) {
    let next = read;
    while (next < realEnd && isBelow(text, next, line, width)) {
      for (next += fillerLine; text[next - 1] !== LF; ) next++;
    }
    text.copyWithin(written, read, next);
    written += next - read;
    text.copyWithin(written, line, line + fillerLine);
    written += fillerLine;
    read = next;
  }
  return text.subarray(0, realEnd - LINE_END.length);
}
