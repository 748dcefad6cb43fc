import { type Account, type Email, parseAccount } from '../../domain/breaches/account.ts';
import { refuse } from '../../domain/errors.ts';
import type { ImportReport } from '../../domain/import-report.ts';
import type { Input } from '../input.ts';
import { peek } from '../peek.ts';
import { findHeader, type Layout, splitLine } from '../table.ts';
import { addressColumns, addressTitles, separatorFor } from './address-columns.ts';
import {
  EMAIL_TITLES,
  emailIn,
  headerAboveData,
  isRecipientList,
  mostLines,
  PASSWORD_TITLES,
  type Reading,
  recipientsIn,
  Sieve,
  SWAPPED,
} from './readings.ts';

const SEPARATOR = /[:;,|\t]/;
const FIELD_END = /[:;,|\s]/;
/** A name may hold a comma only in quotes, or in the form `Family, Given`. */
const LEADING_NAMED_ADDRESS = /^(?:"[^"]*" *|[^<>@:;,|\t]*(?:, [^<>@:;,|\t]+)?)<([^<>]+)>|^mailto:([^:;,|\s]+)/i;
const USERNAME = /^@?[\p{L}\p{N}_][\p{L}\p{M}\p{N}_.'+$#!*~-]{0,63}$/u;
const PASSWORD_HASH = /^[0-9a-f]{27,}$/i;
const NO_ACCOUNT = 'it does not begin with an account';
const NO_EMAIL = 'the email address is missing or malformed';

type Column = 'email' | 'account' | 'phone' | 'password';
const ACCOUNT_COLUMNS = ['email', 'account', 'phone'] as const;

/** A header such as `email:password` reaches the table reader as one title. */
function withPassword(titles: string[]): string[] {
  return [...titles, ...titles.flatMap((title) => PASSWORD_TITLES.map((password) => `${title}:${password}`))];
}

const LAYOUT: Layout<Column> = {
  columns: {
    email: withPassword(EMAIL_TITLES),
    account: withPassword(['account', 'accounts', 'username', 'usernames', 'login', 'user']),
    phone: ['phone', 'phone number', 'mobile', 'telephone'],
    password: PASSWORD_TITLES,
  },
  required: ACCOUNT_COLUMNS.map((column) => [column]),
};

/**
 * The account that a line begins with. Whatever follows it is never kept, whatever it looks like.
 * A username or a phone number counts only alone or before a colon: before a comma it is as likely a row's id.
 */
export function readAccountLine(line: string): Reading<Account> {
  const end = line.search(FIELD_END);
  const email = emailIn(end < 0 ? line : line.slice(0, end));
  if (email) return email;
  const named = LEADING_NAMED_ADDRESS.exec(line);
  if (named) return emailIn(named[1] ?? named[2] ?? '') ?? NO_EMAIL;
  if (line.split(FIELD_END).some(emailIn)) return SWAPPED;
  const [name = '', rest] = line.split(':', 2);
  const account = parseAccount(name);
  const isUsername = USERNAME.test(name) && !PASSWORD_HASH.test(name) && !rest?.startsWith('//');
  return account && (account.kind === 'phone' || isUsername) ? account : NO_ACCOUNT;
}

function readRecipients(line: string): Reading<Email[]> {
  const emails = recipientsIn(line);
  return emails.length > 0 ? emails : 'it is not a list of addresses like the other lines';
}

function lineReader(head: string, below: number): (line: string) => Reading<Account> {
  const isList = mostLines(head, below, (line) => typeof readAccountLine(line) !== 'string');
  const hasPasswords = mostLines(head, below, (line) => SEPARATOR.test(line));
  return (line) => {
    const reading = readAccountLine(hasPasswords ? line : line.trimStart());
    if (typeof reading === 'string' || reading.kind === 'email') return reading;
    // Any word could be a username: in another kind of file it is a coincidence, and among pairs a stray password.
    return isList && (!hasPasswords || line.includes(':')) ? reading : NO_ACCOUNT;
  };
}

function readCell(column: Column, cell = '', password = ''): Reading<Account> {
  const email = emailIn(cell);
  if (email) return email;
  if (emailIn(password)) return SWAPPED;
  if (column === 'email') return NO_EMAIL;
  const account = parseAccount(cell);
  return account && (column === 'account' || account.kind === 'phone')
    ? account
    : `the ${column} is missing or malformed`;
}

function columnReader(head: string, position: number): (line: string) => Reading<Account> {
  const separator = separatorFor(head, position);
  return (line) => emailIn(splitLine(line, separator)[position] ?? '') ?? NO_EMAIL;
}

function layoutOf(head: string, title: string | undefined): Layout<Column> {
  const { columns, required } = LAYOUT;
  // A column of logins may mix addresses with usernames, and stays what it is.
  const found = addressTitles(head).filter((name) => !findHeader(name, { columns, required }));
  return title === undefined
    ? { columns: { ...columns, email: [...columns.email, ...found] }, required }
    : { columns: { ...columns, email: [], account: [title], phone: [] }, required: [['account']] };
}

/** Addresses that are left out would read as safe, so the report says where they are. */
function noteOtherAddresses(head: string, taken: number | undefined, report: ImportReport): void {
  for (const number of new Set(addressColumns(head).map(({ position }) => position + 1))) {
    if (number - 1 !== taken)
      report.notes.push(`Column ${number} holds addresses too. To add them, import again with --column ${number}.`);
  }
}

/** Reads a list, a table or `account:password` lines. `choice` is a column's title, or its number from 1. */
export async function* readAccounts(
  given: Input,
  choice: string | undefined,
  report: ImportReport,
): AsyncGenerator<Account[]> {
  const { head, input } = await peek(given);
  const sieve = new Sieve<Account>(
    input,
    report,
    'Name the column of the addresses with --column, by title or number.',
  );
  if (choice !== undefined && /^[1-9]\d*$/.test(choice)) {
    return yield* sieve.lines(0, columnReader(head, Number(choice) - 1));
  }
  const layout = layoutOf(head, choice);
  const header = headerAboveData(head, layout);
  if (!header && choice !== undefined)
    refuse('INVALID_INPUT', `${input.name} has no column "${choice}". Nothing was changed.`);
  if (!header || header.titles.length === 1) {
    const below = header?.line ?? 0;
    if (mostLines(head, below, isRecipientList)) {
      return yield* sieve.lines(below, readRecipients);
    }
    noteOtherAddresses(head, 0, report);
    return yield* sieve.lines(below, lineReader(head, below));
  }
  const at = new Map(header.positions);
  const [column = 'account', ...others] = ACCOUNT_COLUMNS.filter((name) => at.has(name));
  const titles = others.map((other) => header.titles[at.get(other) ?? 0]);
  for (const title of titles)
    report.notes.push(`To add the column "${title?.trim()}" too, import again with --column.`);
  if (choice === undefined) noteOtherAddresses(head, at.get(column), report);
  yield* sieve.rows(layout, header, [column], (cells) => readCell(column, cells[column], cells.password));
}
