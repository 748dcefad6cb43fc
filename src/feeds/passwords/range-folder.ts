import { readFileSync, statSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { operator } from '../../domain/caller.ts';
import { DomainError, refuse } from '../../domain/errors.ts';
import { ImportReport } from '../../domain/import-report.ts';
import type { RangeRows } from '../../domain/passwords/hash-rows.ts';
import { importRanges } from '../../domain/passwords/import-ranges.ts';
import { MAX_RANGE_BYTES } from '../../domain/passwords/range.ts';
import type { Passwords } from '../../domain/passwords/service.ts';
import type { Progress } from '../../domain/progress.ts';
import { inputOf } from '../input.ts';
import { joinRange, prefixInName, readPieces } from './hash-file.ts';

/** The official downloader's record of ETags, and what desktops leave in folders. */
const BOOKKEEPING = /^(sha1|ntlm)\.index$|^\./i;

/** In one call, because a folder has a million files and a stream for each would double the time. */
function readSmallFile(path: string): Buffer {
  const stats = statSync(path);
  if (!stats.isFile() || stats.size > MAX_RANGE_BYTES)
    refuse('INVALID_INPUT', 'it is not a file of the size of a range');
  return readFileSync(path);
}

/** A file that is damaged or empty is skipped whole, so that its prefix stays missing. */
async function readRangeFile(folder: string, name: string, report: ImportReport): Promise<RangeRows | undefined> {
  const prefix = prefixInName(name);
  if (prefix === undefined) return void report.skip(name, 'expected a file named after a prefix, like 21BD1.txt');
  try {
    const input = inputOf(name, readSmallFile(join(folder, name)));
    return await joinRange(prefix, readPieces(input, report, `${name}, line`));
  } catch (error) {
    if (!(error instanceof DomainError)) throw error;
    return void report.skip(name, error.message);
  }
}

export async function isFolder(path: string): Promise<boolean> {
  return path !== '-' && (await stat(path)).isDirectory();
}

/** Takes a folder with a file for each range, as the official downloader writes it. */
export async function importRangeFolder(
  passwords: Passwords,
  folder: string,
  progress: Progress,
): Promise<ImportReport> {
  const report = new ImportReport();
  const names = (await readdir(folder)).filter((name) => !BOOKKEEPING.test(name)).sort();
  progress.stage('Reading', 'files', names.length);
  async function* ranges(): AsyncGenerator<RangeRows> {
    for (const name of names) {
      const range = await readRangeFile(folder, name, report);
      if (range) yield range;
      progress.advance(1);
    }
  }
  await importRanges(passwords, operator, { ranges: ranges(), expectedCount: names.length }, report);
  return report;
}
