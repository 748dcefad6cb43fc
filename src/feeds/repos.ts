import { operator } from '../domain/caller.ts';
import { type Entry, ImportReport } from '../domain/import-report.ts';
import { importRepos } from '../domain/repos/import-repos.ts';
import { FIELD_NAMES, type RepoFields } from '../domain/repos/published-repo.ts';
import type { Repos } from '../domain/repos/service.ts';
import type { Input } from './input.ts';
import { readJsonObjects } from './json-objects.ts';
import { type Layout, peek, readTable } from './table.ts';

const LAYOUT: Layout<keyof RepoFields> = { columns: FIELD_NAMES, required: [['url'], ['fullName'], ['name']] };
/** Fields that only `gh repo list` prints. Unless asked not to, it lists private repositories too. */
const GH_LIST_FIELDS = ['nameWithOwner', 'stargazerCount', 'primaryLanguage'];

export interface RepoFileOptions {
  /** The operator's word that the output of `gh repo list` holds nothing private. */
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
      const mayBePrivate =
        (value.private ?? value.visibility) === undefined && GH_LIST_FIELDS.some((name) => name in record);
      if (!mayBePrivate || options.public) yield { place, value };
      else report.skip(place, 'may be private: add isPrivate to the fields of `gh repo list --json`, or pass --public');
    }
  }
}

async function* tableEntries(input: Input, report: ImportReport): AsyncGenerator<Entry<RepoFields>> {
  for await (const rows of readTable(input, LAYOUT)) {
    for (const { line, cells, isOverfull } of rows) {
      if (isOverfull) report.skip(`line ${line}`, 'has more cells than the header');
      else yield { place: `line ${line}`, value: cells };
    }
  }
}

/** Takes a table, or JSON from GitHub, from `gh` or from this API. */
export async function importRepoFile(repos: Repos, file: Input, options: RepoFileOptions): Promise<ImportReport> {
  const report = new ImportReport();
  const { head, input } = await peek(file);
  const entries = /^\s*(\{|\[\s*[[\]{])/.test(head) ? jsonEntries(input, options, report) : tableEntries(input, report);
  await importRepos(repos, operator, entries, report);
  return report;
}
