import { operator } from '../../domain/caller.ts';
import { ImportReport, refuseWrongKind } from '../../domain/import-report.ts';
import { HASH_DIGITS } from '../../domain/passwords/hash.ts';
import { importList } from '../../domain/passwords/import-list.ts';
import { importRanges } from '../../domain/passwords/import-ranges.ts';
import type { Passwords } from '../../domain/passwords/service.ts';
import type { Progress } from '../../domain/progress.ts';
import type { Input } from '../input.ts';
import { joinRange, type Piece, prefixInName, readPieces } from './hash-file.ts';

/** Takes a list of whole hashes, or one range in a file that is named after its prefix. The first row tells which. */
export async function importHashFile(passwords: Passwords, input: Input, progress: Progress): Promise<ImportReport> {
  const report = new ImportReport();
  const rest = readPieces(input, report);
  const { done, value: first } = await rest.next();
  if (done) refuseWrongKind(report, 'a list of HASH:COUNT lines, and a word list needs --plain');
  async function* pieces(): AsyncGenerator<Piece> {
    yield first;
    yield* rest;
  }

  const prefix = prefixInName(input.name);
  if (first.hasSuffixes && prefix !== undefined) {
    await importRanges(passwords, operator, { ranges: [await joinRange(prefix, pieces())], expectedCount: 1 }, report);
  } else {
    const expectedRows = (input.size ?? 0) / (HASH_DIGITS[first.type] + ':1\r\n'.length);
    await importList(passwords, operator, { pieces: pieces(), addsUp: false, expectedRows }, report, progress);
  }
  return report;
}
