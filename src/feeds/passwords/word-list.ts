import { operator } from '../../domain/caller.ts';
import { refuse } from '../../domain/errors.ts';
import { ImportReport, refuseWrongKind } from '../../domain/import-report.ts';
import { type HashList, importList } from '../../domain/passwords/import-list.ts';
import type { Passwords } from '../../domain/passwords/service.ts';
import { openWordHasher } from '../../domain/passwords/word-hasher.ts';
import type { Progress } from '../../domain/progress.ts';
import type { Input } from '../input.ts';
import { LINE_END } from '../text.ts';
import { readLineBlocks } from './line-blocks.ts';

const HASH_ROW = /^[0-9a-f]{27,40}:\d+\s*$/i;
/** What bytes that are not UTF-8 decode to. */
const REPLACEMENT = '\uFFFD';

/** Each line is a password exactly as it stands, spaces included. */
async function* readWords(input: Input, report: ImportReport): AsyncGenerator<string[]> {
  let line = 0;
  let hasWords = false;
  let spaced = 0;
  for await (const block of readLineBlocks(input)) {
    const lines = new TextDecoder().decode(block).split(LINE_END);
    if (lines.at(-1) === '') lines.pop();
    const words = lines.filter((word) => {
      line++;
      if (!word.includes(REPLACEMENT)) return word !== '';
      report.skip(`line ${line}`, 'not UTF-8');
      return false;
    });
    if (words.length === 0) continue;
    if (!hasWords && words.slice(0, 3).some((word) => HASH_ROW.test(word))) {
      refuse('INVALID_INPUT', `${input.name} holds hashes, not passwords. Leave out --plain. Nothing was changed.`);
    }
    hasWords = true;
    spaced += words.filter((word) => word !== word.trim()).length;
    yield words;
  }
  if (!hasWords) refuseWrongKind(report, 'a word list');
  if (spaced > 0)
    report.notes.push(`Spaces at the ends of a line are part of the password. Lines with them: ${spaced}.`);
}

/** Takes a password a line, and stores it as SHA-1 and as NTLM. Its count is how often it occurs. */
export async function importWordList(passwords: Passwords, input: Input, progress: Progress): Promise<ImportReport> {
  const report = new ImportReport();
  const hashBothWays = await openWordHasher();
  async function* pieces(): HashList['pieces'] {
    for await (const words of readWords(input, report)) yield* hashBothWays(words);
  }
  await importList(passwords, operator, { pieces: pieces(), addsUp: true }, report, progress);
  return report;
}
