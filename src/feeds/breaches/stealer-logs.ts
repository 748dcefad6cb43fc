import { parseEmail, parseWebsite } from '../../domain/breaches/account.ts';
import type { Login } from '../../domain/breaches/import-accounts.ts';
import type { ImportReport } from '../../domain/import-report.ts';
import type { Input } from '../input.ts';
import { peek } from '../peek.ts';
import type { Layout } from '../table.ts';
import {
  EMAIL_TITLES,
  emailIn,
  firstLines,
  headerAboveData,
  mostLines,
  PASSWORD_TITLES,
  type Reading,
  Sieve,
  SWAPPED,
} from './readings.ts';

const NO_WEBSITE = "it does not begin with a website's address";
const NO_EMAIL = 'the login is not an email address';
const AMBIGUOUS = 'the login cannot be told from the password';

const LAYOUT: Layout<'url' | 'login' | 'password'> = {
  columns: {
    url: ['url', 'website', 'website domain', 'site', 'origin url', 'origin', 'host', 'hostname', 'domain'],
    login: [...EMAIL_TITLES, 'login', 'username', 'user', 'account'],
    password: PASSWORD_TITLES,
  },
  required: [['url', 'login']],
};

/**
 * A URL at the start of a line. Credentials inside it are recognised only where a slash follows the host, because
 * `https://site.example:ann@mail.example` has their shape too. A later colon belongs to the path only if a slash
 * follows it, as in `?next=https://site.example:8443/`.
 */
const LEADING_URL =
  /^(?<scheme>(?:https?|ftp):\/\/(?:[^\s/@]+@(?=[^\s/@:]+(?::\d+)?\/))?)?(?<host>[^\s/?#:;,|@]+)(?::\d{1,5}(?![^/?#:;,|\s]))?(?<path>[/?#][^\s:|]*(?::[^\s:|@/]*\/[^\s:|@]*)*)?/i;
const LOGIN_AND_PASSWORD = /^(?: *[:|\t] *| +)(?<login>[^:|\s]*)(?:[:|\s](?<password>.*))?$/s;
const CSV_LINE =
  /^"?(?<url>(?:https?:\/\/)?[^\s",;:|]+(?::\d+(?:\/[^\s",;:|]*)?)?)"?(?<separator>[,;])(?<login>[^,;:|]*)(?:\k<separator>(?<password>.*))?$/is;

const LABELLED_URL = /^\s*(?:url|host(?:name)?|website): *(.*)$/is;
const LABELLED_LOGIN = /^\s*(?:user(?:name)?|login): *(.*)$/is;

function websiteOf(url: string): string | undefined {
  const hasScheme = /^[a-z]+:\/\//i.test(url);
  const parts = URL.parse(hasScheme ? url : `https://${url}`);
  // Without a scheme, what reads as a user and a host is an email address, or a password.
  const isWebsite = parts && /^(https?|ftp):$/.test(parts.protocol) && (hasScheme || !parts.username);
  return isWebsite ? parseWebsite(parts.hostname) : undefined;
}

function loginOf(website: string | undefined, login = '', password = ''): Reading<Login> {
  if (!website) return NO_WEBSITE;
  const email = emailIn(login);
  if (email) return { email, website };
  return emailIn(password) ? SWAPPED : NO_EMAIL;
}

/** The login is the field right after the URL. No later field is kept in its place, whatever it looks like. */
export function readLoginLine(line: string): Reading<Login> {
  const url = LEADING_URL.exec(line);
  if (!url?.groups) return NO_WEBSITE;
  const { scheme, host = '', path } = url.groups;
  const { login, password } = LOGIN_AND_PASSWORD.exec(line.slice(url[0].length))?.groups ?? {};
  const reading = loginOf(parseWebsite(host), login, password);
  if (typeof reading === 'string') return reading;
  // Each of these is also how a line looks whose second field is a password.
  const mayHaveLoginInUrl = password === undefined && url[0].includes(':', scheme?.length);
  const mayBeUsernameFirst = !scheme && !path && (password === undefined || password.includes('://'));
  const mayBeCredentialsInUrl =
    !path && password?.includes(':') && parseEmail(password.slice(0, password.indexOf(':')));
  const mayBeCsv = path && /[,;][^,;=]*@/.test(path);
  return mayBeCsv || mayHaveLoginInUrl || mayBeUsernameFirst || mayBeCredentialsInUrl ? AMBIGUOUS : reading;
}

function readCsvLine(line: string): Reading<Login> {
  const { url = '', login, password } = CSV_LINE.exec(line)?.groups ?? {};
  return loginOf(websiteOf(url), login, password);
}

/** Reads records of one labelled field a line, as stealers write them. A URL serves only the next login. */
function labelledReader(): (line: string) => Reading<Login | Login[]> {
  let website: string | undefined;
  return (line) => {
    const [, url] = LABELLED_URL.exec(line) ?? [];
    if (url !== undefined) website = websiteOf(url);
    const [, login] = LABELLED_LOGIN.exec(line) ?? [];
    if (login === undefined) return [];
    const reading = website ? loginOf(website, login) : 'no line above it names a website';
    website = undefined;
    return reading;
  };
}

function isLabelled(head: string): boolean {
  return firstLines(head).some(
    (line, index, lines) => LABELLED_URL.test(line) && LABELLED_LOGIN.test(lines[index + 1] ?? ''),
  );
}

/** Reads `url:login:password` lines, labelled records, or a table with or without a header. */
export async function* readLogins(given: Input, report: ImportReport): AsyncGenerator<Login[]> {
  const { head, input } = await peek(given);
  const sieve = new Sieve<Login>(input, report, 'Give the columns as url, login, password, or under a header.');
  if (isLabelled(head)) return yield* sieve.lines(0, labelledReader());
  const header = headerAboveData(head, LAYOUT);
  if (header) {
    return yield* sieve.rows(LAYOUT, header, ['url', 'login'], ({ url = '', login, password }) =>
      loginOf(websiteOf(url), login, password),
    );
  }
  const isCsv = mostLines(head, 0, (line) => CSV_LINE.test(line));
  yield* sieve.lines(0, isCsv ? readCsvLine : readLoginLine);
}
