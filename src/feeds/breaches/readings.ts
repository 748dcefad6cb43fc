import { type Email, parseEmail } from '../../domain/breaches/account.ts';
import { refuse } from '../../domain/errors.ts';
import type { ImportReport } from '../../domain/import-report.ts';
import type { Input } from '../input.ts';
import { findHeader, type Header, type Layout, type Row, readTable } from '../table.ts';
import { LINE_END, readLines } from '../text.ts';

const EMPTY_ROW = /^[\s,;|"]*$/;
const ADDRESS_IN_TEXT = /[^\s@]@[^\s@.]+\.[^\s@]/;
const NAMED_ADDRESS = /^[^<>]*<([^<>]+)>$/;
const WRAPPING = /^["' ]*(?:mailto:)?|(?<=[^"' ])["' ]+$/gi;
const RECIPIENT = /(?:"[^"]*"|[^,;])+/g;
/** Two could be an account and its password. */
const LEAST_RECIPIENTS = 3;
/** A file is judged this early, so that a misread one is refused before any of it is written to scratch space. */
const ENOUGH_TO_JUDGE = 200;

/** What a record gave, or why it gave nothing. A reason never quotes the record. */
export type Reading<Value extends object> = Value | string;

export const EMAIL_TITLES = [
  'email',
  'email address',
  'emails',
  'email addresses',
  'mail',
  'user email',
  'account email',
  'primary email',
  'customer email',
];
export const PASSWORD_TITLES = ['password', 'pass', 'pwd', 'passwd', 'password hash', 'hash'];

export const SWAPPED = 'an email address stands where the password should';

/** `address`, `"address"`, `mailto:address` or `Name <address>`. */
export function emailIn(cell: string): Email | undefined {
  if (!cell.includes('@')) return undefined;
  if (!/["':<]/.test(cell)) return parseEmail(cell);
  const bare = cell.replace(WRAPPING, '');
  return parseEmail(NAMED_ADDRESS.exec(bare)?.[1] ?? bare);
}

/** The addresses of a line that holds nothing else, as one copied from a mail's `To`. */
export function recipientsIn(line: string): Email[] {
  const emails = (line.match(RECIPIENT) ?? []).map((recipient) => emailIn(recipient.trim()));
  return emails.every((email) => email !== undefined) ? emails : [];
}

export function isRecipientList(line: string): boolean {
  return recipientsIn(line).length >= LEAST_RECIPIENTS;
}

/** A line with an address is data, and so is all below it, even a line whose password is "email". */
export function isData(line: string): boolean {
  return line.split(/[:;,|\t]/).some(emailIn) || (line.includes('://') && ADDRESS_IN_TEXT.test(line));
}

export function headerAboveData<Column extends string>(
  head: string,
  layout: Layout<Column>,
): Header<Column> | undefined {
  const header = findHeader(head, layout);
  return header && !head.split(LINE_END, header.line).some(isData) ? header : undefined;
}

/** The first lines that are not empty, from line `below + 1` on. */
export function firstLines(head: string, below = 0): string[] {
  return head
    .split(LINE_END)
    .slice(below)
    .filter((line) => !EMPTY_ROW.test(line));
}

/** Whether most of the first lines pass `test`. What is doubtful in one line can be plain from the lines around it. */
export function mostLines(head: string, below: number, test: (line: string) => boolean): boolean {
  const lines = firstLines(head, below);
  return lines.filter((line) => test(line.trim())).length * 2 > lines.length;
}

/** Sorts a file's records into those to keep and those to report. */
export class Sieve<Value extends object> {
  readonly #input: Input;
  readonly #report: ImportReport;
  readonly #adviceIfSwapped: string;
  #kept = 0;
  #swapped = 0;

  constructor(input: Input, report: ImportReport, adviceIfSwapped: string) {
    this.#input = input;
    this.#report = report;
    this.#adviceIfSwapped = adviceIfSwapped;
  }

  /** A line may give several values, or none. A leading tab stays on it: it may stand for an empty cell. */
  async *lines(below: number, read: (line: string) => Reading<Value | Value[]>): AsyncGenerator<Value[]> {
    for await (const { firstNumber, lines } of readLines(this.#input)) {
      const values: Value[] = [];
      for (const [index, line] of lines.entries()) {
        if (firstNumber + index > below && !EMPTY_ROW.test(line))
          this.#take(values, firstNumber + index, read(line.replace(/^ +/, '').trimEnd()));
      }
      this.#refuseIfSwapped(ENOUGH_TO_JUDGE);
      yield values;
    }
    this.#refuseIfSwapped(0);
  }

  /** `wanted` are the columns that `read` keeps something of. */
  async *rows<Column extends string>(
    layout: Layout<Column | 'password'>,
    { positions }: Header<Column | 'password'>,
    wanted: readonly Column[],
    read: (cells: Row<Column | 'password'>['cells']) => Reading<Value>,
  ): AsyncGenerator<Value[]> {
    const at = new Map(positions);
    // A separator inside an unquoted password moves only the cells that come after it.
    const staysInPlace = wanted.every((column) => (at.get(column) ?? 0) < (at.get('password') ?? 1));
    let spanning: Row<Column | 'password'> | undefined;
    for await (const rows of readTable(this.#input, layout)) {
      const values: Value[] = [];
      for (const row of rows) {
        if (row.lastLine > row.line) spanning ??= row;
        this.#take(
          values,
          row.line,
          row.isOverfull && !staysInPlace ? 'it has more cells than the header' : read(row.cells),
        );
      }
      this.#refuseIfSwapped(ENOUGH_TO_JUDGE);
      yield values;
    }
    this.#refuseIfSwapped(0);
    if (spanning) {
      this.#report.notes.push(
        `Quotes join some lines into one row, first lines ${spanning.line} to ${spanning.lastLine}. ` +
          'If the quote is only part of a password, the rows between them were not read.',
      );
    }
  }

  #take(values: Value[], line: number, reading: Reading<Value | Value[]>): void {
    if (typeof reading === 'string') {
      if (reading === SWAPPED) this.#swapped++;
      this.#report.skip(`line ${line}`, reading);
    } else if (Array.isArray(reading)) {
      for (const value of reading) this.#take(values, line, value);
    } else {
      this.#kept++;
      values.push(reading);
    }
  }

  /** In such a file, the few records that look right are those whose password looks like an address. */
  #refuseIfSwapped(minimum: number): void {
    if (this.#swapped <= Math.max(this.#kept, minimum)) return;
    refuse(
      'INVALID_INPUT',
      `${this.#input.name}: in most lines ${SWAPPED}. ${this.#adviceIfSwapped} Nothing was changed.`,
    );
  }
}
