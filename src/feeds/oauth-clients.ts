import { operator } from '../domain/caller.ts';
import { type Entry, entriesOf, ImportReport } from '../domain/import-report.ts';
import { importClients } from '../domain/oauth/import-clients.ts';
import { isScope } from '../domain/oauth/scopes.ts';
import type { OAuth } from '../domain/oauth/service.ts';
import type { Input } from './input.ts';
import { peek } from './peek.ts';
import { readEntries, titleKey } from './table.ts';
import { readJson } from './text.ts';

const COLUMNS = {
  clientId: ['client id', 'id'],
  name: ['name', 'client name'],
  owner: ['owner', 'owner email', 'user', 'email'],
  type: ['type', 'client type'],
  status: ['status'],
  redirectUris: ['redirect uris', 'redirect uri', 'redirect urls', 'redirect url'],
  scopes: ['scopes', 'scope'],
  secrets: ['secrets', 'secret', 'client secrets', 'client secret'],
  secretHashes: ['secret hashes', 'secret hash', 'client secret hash'],
  websiteUrl: ['website url', 'website', 'client uri'],
  purpose: ['purpose', 'description'],
} as const;

type Fields = Partial<Record<keyof typeof COLUMNS, unknown>>;

/** A comma may also stand inside a URI, so it separates only where another one starts. */
const BETWEEN_URIS = /\s*[,;|]\s*(?=[a-z][a-z\d+.-]*:\/)|\s+/i;
const BETWEEN_WORDS = /[\s,;|]+/;

function listOf(value: unknown, separator: RegExp): unknown {
  return typeof value === 'string' ? value.split(separator).filter(Boolean) : value;
}

function withLists({ redirectUris, scopes, secrets, secretHashes, ...rest }: Fields): Fields {
  return {
    ...rest,
    redirectUris: listOf(redirectUris, BETWEEN_URIS),
    scopes: listOf(scopes, BETWEEN_WORDS),
    secrets: listOf(secrets, /\s+/),
    secretHashes: listOf(secretHashes, BETWEEN_WORDS),
  };
}

/** A JSON object's properties go by the same names as a table's columns. */
function fieldsOf(record: unknown): Fields {
  const given = new Map(Object.entries(record ?? {}).map(([name, value]) => [titleKey(name), value ?? undefined]));
  const firstGiven = (names: readonly string[]): unknown =>
    names.map((name) => given.get(titleKey(name))).find((value) => value !== undefined);
  return Object.fromEntries(Object.entries(COLUMNS).map(([field, names]) => [field, firstGiven(names)]));
}

/** Scopes under a name that we do not know would silently leave the client an unlimited one. */
function mentionsScope(record: unknown): boolean {
  return JSON.stringify(record).split(/\W+/).some(isScope);
}

async function entriesOfJson(input: Input, report: ImportReport): Promise<Entry<Fields>[]> {
  return entriesOf([await readJson(input)].flat()).flatMap(({ place, value: record }) => {
    const entry = { place, value: withLists(fieldsOf(record)) };
    if (entry.value.scopes !== undefined || !mentionsScope(record)) return [entry];
    report.skip(place, 'scopes: missing, although another property names a scope');
    return [];
  });
}

async function entriesOfTable(input: Input, report: ImportReport): Promise<Entry<Fields>[]> {
  const entries: Entry<Fields>[] = [];
  // Without a column of scopes, every client would silently become an unlimited one.
  const required = [['clientId', 'name', 'owner', 'redirectUris', 'scopes']] as const;
  for await (const { place, value } of readEntries(input, { columns: COLUMNS, required }, report)) {
    entries.push({ place, value: withLists(value) });
  }
  return entries;
}

/** Takes a JSON array, or a table with a header. */
export async function importClientsFile(oauth: OAuth, given: Input): Promise<ImportReport> {
  const { head, input } = await peek(given);
  const report = new ImportReport();
  const entries = await (/^\s*[[{]/.test(head) ? entriesOfJson : entriesOfTable)(input, report);
  return importClients(oauth, operator, entries, report);
}
