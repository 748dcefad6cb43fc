import { type Email, parseEmail } from '../../domain/breaches/account.ts';
import type { ImportReport } from '../../domain/import-report.ts';
import type { Input } from '../input.ts';
import { peek } from '../peek.ts';
import { splitLine } from '../table.ts';
import { readLines } from '../text.ts';
import { addressColumns } from './address-columns.ts';
import { isData, isRecipientList, mostLines } from './readings.ts';

/** Accented letters count, or `josé.lee` would give `lee`. Other scripts do not: some put no space before a word. */
const WORD = String.raw`\p{Script=Latin}\p{M}\d_`;
/** The original service's pattern, with the lengths that addresses can have, so that matching takes linear time. */
const ADDRESS = new RegExp(
  String.raw`(?<![${WORD}])[${WORD}][${WORD}.+-]{0,63}@[${WORD}.-]{1,253}\.(?:xn--[a-z\d-]{1,59}|[a-z]{2,63})(?![${WORD}])`,
  'giu',
);
const AFTER_AN_ADDRESS = /@[\w.-]+ *[:|] *$/;
const PASSWORD_LABEL = /(?:pass(?:word|wd|wort)?|pwd?)["']?(?:\s*[:=]\s*| is )\S*$/i;
const ADDRESS_LABEL = /(?:mail|mailto|address|contact|from|to|cc|user|username|login|account|author)["']?:\S?$/i;
const ADDRESS_AND_PASSWORD = /^[^\s@]+@[\w.-]+(?: *[:;,|] *|\s+)[^\s@]+$/;
const CONTEXT_LENGTH = 100;

/** Whether an address between `before` and `after` stands where a list of credentials has the password. */
function isPassword(before: string, after: string): boolean {
  if (PASSWORD_LABEL.test(before) || AFTER_AN_ADDRESS.test(before)) return true;
  const word = /\S*$/.exec(before)?.[0] ?? '';
  if (ADDRESS_LABEL.test(word) || !/[:|]/.test(word)) return false;
  // In `url:address:password` more follows, and no address comes before.
  return /@.*[:|]/.test(word) || (/[:|][^/=,;<"]*$/.test(word) && !/^[:|]/.test(after));
}

/** In a paste that is a table, gives a row's cells outside the columns of addresses. Any of them may be a password. */
function otherCellsReader(head: string): (line: string) => Set<string> | undefined {
  const columns = mostLines(head, 0, (line) => isData(line) && !isRecipientList(line)) ? addressColumns(head) : [];
  const separator = columns[0]?.separator;
  if (separator === undefined) return () => undefined;
  const positions = new Set(columns.filter((column) => column.separator === separator).map(({ position }) => position));
  return (line) => {
    const cells = splitLine(line, separator).map((cell) => cell.trim());
    const others = new Set(cells.length > 1 ? cells : []);
    for (const position of positions) others.delete(cells[position] ?? '');
    return others;
  };
}

/** Finds the email addresses in any text. */
export async function* readPaste(given: Input, report: ImportReport): AsyncGenerator<Email[]> {
  const { head, input } = await peek(given);
  // Two addresses with a comma between them are two people, except in a paste whose other lines are credentials.
  const isCredentialList = mostLines(head, 0, (line) => ADDRESS_AND_PASSWORD.test(line));
  const otherCellsOf = otherCellsReader(head);
  for await (const { firstNumber, lines } of readLines(input)) {
    const emails: Email[] = [];
    for (const [offset, line] of lines.entries()) {
      if (!line.includes('@')) continue;
      const otherCells = otherCellsOf(line);
      for (const { 0: text, index } of line.matchAll(ADDRESS)) {
        const end = index + text.length;
        const email = parseEmail(text);
        const before = line.slice(Math.max(0, index - CONTEXT_LENGTH), index);
        const isOutOfPlace = otherCells?.has(text) || (isCredentialList && before.includes('@'));
        if (isOutOfPlace || isPassword(before, line.slice(end, end + 1))) {
          report.skip(`line ${firstNumber + offset}`, 'an address stands where a password would');
        } else if (email) emails.push(email);
      }
    }
    yield emails;
  }
}
