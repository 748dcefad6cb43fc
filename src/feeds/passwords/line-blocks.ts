import { refuse } from '../../domain/errors.ts';
import { CR, LF } from '../../domain/passwords/hash-lines.ts';
import type { Input } from '../input.ts';
import { MAX_LINE_LENGTH } from '../text.ts';

/**
 * The input's bytes, cut at line ends. Password files are not decoded as a whole: hash lists are too large for it,
 * and the well-known word lists have a few lines that are not UTF-8.
 */
export async function* readLineBlocks({ name, chunks }: Input): AsyncGenerator<Buffer> {
  let rest: Buffer = Buffer.alloc(0);
  for await (const chunk of chunks) {
    if (chunk.includes(0)) refuse('INVALID_INPUT', `${name} is not UTF-8 text: it has NUL bytes. Save it as UTF-8.`);
    const text = rest.length === 0 ? chunk : Buffer.concat([rest, chunk]);
    // A final CR may be half of a CRLF, so it waits for the next chunk.
    const end = text.lastIndexOf(LF) + 1 || text.subarray(0, -1).lastIndexOf(CR) + 1;
    if (end > 0) yield text.subarray(0, end);
    rest = text.subarray(end);
    if (rest.length > MAX_LINE_LENGTH) {
      refuse('INVALID_INPUT', `${name} has a line that is longer than the limit of ${MAX_LINE_LENGTH} bytes.`);
    }
  }
  if (rest.length > 0) yield rest;
}
