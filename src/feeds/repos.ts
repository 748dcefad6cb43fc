import { operator } from '../domain/caller.ts';
import { type Entry, ImportReport } from '../domain/import-report.ts';
import { importRepos } from '../domain/repos/import-repos.ts';
import { FIELD_NAMES, type RepoFields } from '../domain/repos/published-repo.ts';
import type { Repos } from '../domain/repos/service.ts';
import type { Input } from './input.ts';
import { readJsonObjects } from './json-objects.ts';
import { peek } from './peek.ts';
import { type Layout, readEntries } from './table.ts';

const LAYOUT: Layout<keyof RepoFields> = { columns: FIELD_NAMES, required: [['url'], ['fullName'], ['name']] };
/** Of the fields that `gh` prints, those that no other source spells so, and those that name a repository. */
const GH_OWN_FIELDS = ['nameWithOwner', 'stargazerCount', 'primaryLanguage', 'fullName', 'stargazersCount'];
const GH_NAME_FIELDS = ['url', 'owner'];

export interface RepoFileOptions {
  /** The operator's word that the output of `gh` holds nothing private. */
  readonly public?: boolean;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** GitHub wraps an owner, a language and sometimes a count in an object. */
function unwrapped(value: unknown): unknown {
  return isObject(value) ? (value.login ?? value.name ?? value.totalCount ?? value) : value;
}

function fieldsOf(record: Record<string, unknown>): RepoFields {
  const fields = Object.entries(FIELD_NAMES).map(([field, names]) => [
    field,
    unwrapped(names.map((name) => record[name]).find((value) => value !== undefined)),
  ]);
  return Object.fromEntries(fields);
}

/** `gh` includes private repositories, and says which only if asked. Few fields may hide that it is the source. */
function mayBePrivate(record: Record<string, unknown>, fields: RepoFields): boolean {
  if ((fields.private ?? fields.visibility) !== undefined) return false;
  const hasAny = (names: readonly string[]): boolean => names.some((name) => name in record);
  const isFromElsewhere = [fields.fullName, fields.stars, fields.language].some((value) => value !== undefined);
  return hasAny(GH_OWN_FIELDS) || (hasAny(GH_NAME_FIELDS) && !isFromElsewhere);
}

async function* jsonEntries(
  input: Input,
  options: RepoFileOptions,
  report: ImportReport,
): AsyncGenerator<Entry<RepoFields>> {
  let count = 0;
  for await (const object of readJsonObjects(input)) {
    // A page of this API, a page of GitHub's search, or one repository.
    for (const item of [object.data, object.items].find(Array.isArray) ?? [object]) {
      const place = `entry ${++count}`;
      const record = isObject(item) ? item : {};
      const value = fieldsOf(record);
      if (options.public || !mayBePrivate(record, value)) yield { place, value };
      else report.skip(place, 'may be private: add isPrivate to the `--json` fields of `gh`, or pass --public');
    }
  }
}

/** Takes a table, or JSON from GitHub, from `gh` or from this API. */
export async function importRepoFile(repos: Repos, file: Input, options: RepoFileOptions): Promise<ImportReport> {
  const report = new ImportReport();
  const { head, input } = await peek(file);
  const entries = /^\s*(\{|\[\s*[[\]{])/.test(head)
    ? jsonEntries(input, options, report)
    : readEntries(input, LAYOUT, report);
  await importRepos(repos, operator, entries, report);
  return report;
}
