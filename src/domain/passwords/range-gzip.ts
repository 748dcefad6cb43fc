// The gzip of a range's text (RFC 1951 and 1952), which any client can inflate. Hashes have no repeats to find, and all
// ranges use the same few characters equally often, so one Huffman code fits them all. Knowing that code, we can read
// it a byte at a time, twice as fast as zlib.

import { crc32 } from 'node:zlib';

/** Stands for the symbol that ends a block. */
const END = '\0';
const CHARACTERS_BY_CODE_LENGTH = { 4: '0123456789ABCD', 5: 'EF', 6: `\n\r:${END}` };
const LONGEST_CODE = 6;
/** The header of a gzip, then that of its only block, which declares the code lengths above. */
const HEAD = Buffer.from('1f8b08000000000000ff05c1b70dc0300c00b03d407e512fd924c9feffa490', 'hex');
/** The text's CRC, then its length. */
const TAIL_BYTES = 8;

/** By character. The first bit to be written is the lowest. */
const CODES = new Uint8Array(256);
const CODE_LENGTHS = new Uint8Array(256);
/** By the bits that were read, behind a leading 1. */
const CHARACTER_AT = new Map<number, number>();

// RFC 1951, section 3.2.2.
let code = 0;
for (const [length, characters] of Object.entries(CHARACTERS_BY_CODE_LENGTH)) {
  for (const character of Buffer.from(characters)) {
    const bits = (code++).toString(2).padStart(Number(length), '0');
    CODES[character] = Number.parseInt([...bits].reverse().join(''), 2);
    CODE_LENGTHS[character] = bits.length;
    CHARACTER_AT.set(Number.parseInt(`1${bits}`, 2), character);
  }
  code *= 2;
}

/**
 * What a byte does after the bits `pending` from those before it. From the lowest bits up, the result holds the one or
 * two characters that it completes (16 bits), their count (2), and the row of `STEPS` for the next byte.
 */
function stepFor(pending: number, byte: number): number {
  let read = pending;
  let characters = 0;
  let count = 0;
  for (let bit = 0; bit < 8; bit++) {
    read = (read << 1) | ((byte >> bit) & 1);
    const character = CHARACTER_AT.get(read);
    if (character === undefined) continue;
    characters |= character << (8 * count++);
    read = 1;
  }
  return characters | (count << 16) | (read << 26);
}

const STEPS = new Int32Array(256 << LONGEST_CODE).map((_, index) => stepFor(index >> 8, index & 255));

/** `text` holds nothing but upper-case hex digits, colons and line ends. */
export function gzipRange(text: Buffer): Buffer {
  const gzip = Buffer.allocUnsafe(HEAD.length + Math.ceil(((text.length + 1) * LONGEST_CODE) / 8) + TAIL_BYTES);
  let at = HEAD.copy(gzip);
  let bits = 0;
  let bitCount = 0;
  for (let place = 0; place <= text.length; place++) {
    const character = place < text.length ? (text[place] as number) : END.charCodeAt(0);
    bits |= (CODES[character] as number) << bitCount;
    bitCount += CODE_LENGTHS[character] as number;
    // A byte is written until it is full, which costs less than asking whether it is.
    gzip[at] = bits;
    at += bitCount >> 3;
    bits >>= bitCount & 8;
    bitCount &= 7;
  }
  if (bitCount > 0) gzip[at++] = bits;
  return gzip.subarray(0, gzip.writeUInt32LE(text.length, gzip.writeUInt32LE(crc32(text), at)));
}

/** Takes only what `gzipRange` made. */
export function gunzipRange(gzip: Buffer): Buffer {
  const end = gzip.length - TAIL_BYTES;
  const length = gzip.readUInt32LE(end + 4);
  // The end of the block is read as a character too, and so is what fills its last byte.
  const text = Buffer.allocUnsafe(length + 4);
  for (let at = HEAD.length, written = 0, row = 256; at < end; at++) {
    const step = STEPS[row | (gzip[at] as number)] as number;
    text[written] = step;
    text[written + 1] = step >> 8;
    written += (step >> 16) & 3;
    row = step >>> 18;
  }
  const whole = text.subarray(0, length);
  if (crc32(whole) !== gzip.readUInt32LE(end)) throw new Error('A stored range is damaged.');
  return whole;
}
