import { basename } from 'node:path';
import { refuse } from '../../domain/errors.ts';
import type { ImportReport } from '../../domain/import-report.ts';
import { HashLineReader, type Layout } from '../../domain/passwords/hash-lines.ts';
import { HashRows, type RangeRows } from '../../domain/passwords/hash-rows.ts';
import { MAX_RANGE_ROWS, refuseCrowdedRange } from '../../domain/passwords/range.ts';
import type { Input } from '../input.ts';
import { readLineBlocks } from './line-blocks.ts';

/** A file that has no row among this many lines is of another kind. */
const LINES_BEFORE_FIRST_ROW = 1000;
const CUT_ROW = /^[0-9a-f]+:?$/i;
const LONGEST_CUT_ROW = 41;

export interface Piece extends Layout {
  readonly rows: HashRows;
}

/** The prefix that a file such as `21BD1.txt` is named after. */
export function prefixInName(path: string): number | undefined {
  const [, digits] = /^([0-9a-f]{5})(\.txt)?(\.gz)?$/i.exec(basename(path)) ?? [];
  return digits === undefined ? undefined : Number.parseInt(digits, 16);
}

/** The rows of a list or of a range, from the first on. `place` starts the place of each skipped line. */
export async function* readPieces(input: Input, report: ImportReport, place = 'line'): AsyncGenerator<Piece> {
  const { name } = input;
  const reader = new HashLineReader({
    prefix: prefixInName(name),
    skip: (line, reason) => report.skip(`${place} ${line}`, reason),
    reject: (line, reason) =>
      refuse('INVALID_INPUT', `${name}, line ${line}: ${reason}. Give each type a file of its own.`),
  });
  for await (const block of readLineBlocks(input)) {
    if (reader.layout && block.length <= LONGEST_CUT_ROW && CUT_ROW.test(block.toString())) {
      refuse('INVALID_INPUT', `${name} is incomplete: it ends in the middle of line ${reader.line + 1}.`);
    }
    const rows = reader.read(block);
    if (reader.layout && rows.length > 0) yield { ...reader.layout, rows };
    if (!reader.layout && reader.line > LINES_BEFORE_FIRST_ROW) return;
  }
}

/** Joins the pieces of a file that is named after a prefix. */
export async function joinRange(prefix: number, pieces: AsyncIterable<Piece>): Promise<RangeRows> {
  const parts: Piece[] = [];
  let rowCount = 0;
  for await (const piece of pieces) {
    parts.push(piece);
    rowCount += piece.rows.length;
    if (rowCount > MAX_RANGE_ROWS) refuseCrowdedRange(prefix);
  }
  const { type } = parts[0] ?? refuse('INVALID_INPUT', 'it has no hashes');
  const rows = HashRows.concat(parts.map((part) => part.rows));
  for (let row = 0; row < rows.length; row++) {
    if (rows.prefix(row) !== prefix) refuse('INVALID_INPUT', 'it has hashes of another prefix than its name');
  }
  return { type, prefix, rows };
}
