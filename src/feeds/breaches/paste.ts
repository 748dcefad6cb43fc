import { type Email, parseEmail } from '../../domain/breaches/account.ts';
import type { ImportReport } from '../../domain/import-report.ts';
import type { Input } from '../input.ts';
import { peek } from '../table.ts';
import { readLines } from '../text.ts';
import { mostLines } from './readings.ts';

/** The original service's pattern, with the lengths that addresses can have, so that matching takes linear time. */
const ADDRESS = /(?<![\p{L}\p{N}_])\w[\w.+-]{0,63}@[\w.-]{1,253}\.[a-z]{2,63}(?![\p{L}\p{N}_])/giu;
const PASSWORD_LABEL = /(?:pass(?:word|wd|wort)?|pwd?)["']?(?:\s*[:=]\s*| is )\S*$/i;
const ADDRESS_LABEL = /(?:mail|mailto|address|contact|from|to|cc|user|username|login|account|author)["']?:\S?$/i;
const ADDRESS_AND_PASSWORD = /^[^\s@]+@[\w.-]+[:;,|\s][^\s@]+$/;
const CONTEXT_LENGTH = 100;

/** Whether an address between `before` and `after` stands where a list of credentials has the password. */
function isPassword(before: string, after: string): boolean {
  if (PASSWORD_LABEL.test(before)) return true;
  const word = /\S*$/.exec(before)?.[0] ?? '';
  if (ADDRESS_LABEL.test(word) || !/[:|]/.test(word)) return false;
  // In `url:address:password` more follows, and no address comes before.
  return /@.*[:|]/.test(word) || (/[:|][^/=,;<"]*$/.test(word) && !/^[:|]/.test(after));
}

/** Finds the email addresses in any text. */
export async function* readPaste(given: Input, report: ImportReport): AsyncGenerator<Email[]> {
  const { head, input } = await peek(given);
  // Two addresses with a comma between them are two people, except in a paste whose other lines are credentials.
  const isCredentialList = mostLines(head, 0, (line) => ADDRESS_AND_PASSWORD.test(line));
  for await (const { firstNumber, lines } of readLines(input)) {
    const emails: Email[] = [];
    for (const [offset, line] of lines.entries()) {
      if (!line.includes('@')) continue;
      for (const { 0: text, index } of line.matchAll(ADDRESS)) {
        const end = index + text.length;
        const email = parseEmail(text);
        const before = line.slice(Math.max(0, index - CONTEXT_LENGTH), index);
        if ((isCredentialList && before.includes('@')) || isPassword(before, line.slice(end, end + 1))) {
          report.skip(`line ${firstNumber + offset}`, 'an address stands where a password would');
        } else if (email) emails.push(email);
      }
    }
    yield emails;
  }
}
