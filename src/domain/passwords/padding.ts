import { randomFillSync, randomInt } from 'node:crypto';
import { HASH_DIGITS, type HashType, PREFIX_DIGITS } from './hash.ts';
import { LF } from './hash-lines.ts';
import { type Range, textOf } from './range.ts';

const [MIN_TOTAL, MAX_TOTAL] = [800, 1000];
const [MIN_EXTRA, MAX_EXTRA] = [10, 209];
const LINE_END = '\r\n';

function paddingSize(size: number): number {
  return size < MAX_TOTAL
    ? randomInt(Math.max(MIN_TOTAL, size + 1), MAX_TOTAL + 1) - size
    : randomInt(MIN_EXTRA, MAX_EXTRA + 1);
}

/** Sorted. With over 100 random bits each, none will ever equal a real one. */
function randomSuffixes(count: number, width: number): string[] {
  const digits = randomFillSync(Buffer.allocUnsafe(Math.ceil((count * width) / 2)))
    .toString('hex')
    .toUpperCase();
  return Array.from({ length: count }, (_, line) => digits.slice(line * width, (line + 1) * width)).sort();
}

function isBelow(text: Buffer, start: number, suffix: string): boolean {
  for (let place = 0; place < suffix.length; place++) {
    const difference = (text[start + place] ?? 0) - suffix.charCodeAt(place);
    if (difference !== 0) return difference < 0;
  }
  return false;
}

/** The range's text with random rows in their sorted places, so that its length does not tell which range it is. */
export function paddedTextOf(type: HashType, range: Range): Buffer {
  const width = HASH_DIGITS[type] - PREFIX_DIGITS;
  const suffixes = randomSuffixes(paddingSize(range.size), width);
  const text = textOf(range);
  const padded = Buffer.allocUnsafe(text.length + suffixes.length * (width + `:0${LINE_END}`.length));
  let [read, written] = [0, 0];
  for (const suffix of suffixes) {
    let next = read;
    while (next < text.length && isBelow(text, next, suffix)) {
      for (next += width; next < text.length && text[next++] !== LF; );
    }
    written += text.copy(padded, written, read, next);
    read = next;
    const line = read < text.length ? `${suffix}:0${LINE_END}` : `${written > 0 ? LINE_END : ''}${suffix}:0`;
    written += padded.write(line, written, 'latin1');
  }
  written += text.copy(padded, written, read);
  return padded.subarray(0, written);
}
