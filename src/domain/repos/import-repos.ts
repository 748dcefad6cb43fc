import { batchesOf } from '../batches.ts';
import { type Caller, requireAdmin } from '../caller.ts';
import { checked, type Entry, type ImportReport, refuseWrongKind } from '../import-report.ts';
import { type Change, lastId, type RepoTransaction, saveChanges, writeList } from './changes.ts';
import { requireOwnData } from './list.ts';
import { locationKey } from './location.ts';
import { boostEnd } from './moderation.ts';
import { type PublishedRepo, publishedRepo, type RepoFields } from './published-repo.ts';
import { revised, toRow } from './rows.ts';
import type { Repos } from './service.ts';
import type { RepoRow } from './tables.ts';

const BATCH_SIZE = 1000;
/** A list says that a boost is on, but not until when. */
const IMPORTED_BOOST_HOURS = 7 * 24;

interface Run {
  readonly repos: Repos;
  readonly report: ImportReport;
  readonly began: number;
  /** Of entries for one repository the first counts, or each run would change it back and forth. */
  readonly seenIds: Set<number>;
  /** Entries whose id is another repository's. They get theirs last, so as to take none that a later entry brings. */
  readonly displaced: Entry<PublishedRepo>[];
}

type Entries<Value> = Iterable<Entry<Value>> | AsyncIterable<Entry<Value>>;

async function* accepted(entries: Entries<RepoFields>, report: ImportReport): AsyncGenerator<Entry<PublishedRepo>> {
  let isRightKind = false;
  for await (const given of entries) {
    const entry = checked(publishedRepo, given, report);
    if (!entry) continue;
    isRightKind = true;
    if (entry.value.private || (entry.value.visibility || 'public') !== 'public')
      report.skip(entry.place, 'is private');
    else yield entry;
  }
  if (!isRightKind) refuseWrongKind(report, 'a list of repositories that can be imported');
}

function newRow({ repos, began }: Run, id: number, repo: PublishedRepo): RepoRow {
  const { url, owner, name } = repo.url;
  return toRow({
    id,
    url,
    owner,
    name,
    description: repo.description ?? null,
    stars: repo.stars ?? 0,
    language: repo.language ?? null,
    upvote_count: repo.upvote_count ?? 0,
    boosted_until: repo.is_boosted ? boostEnd(repos, IMPORTED_BOOST_HOURS) : null,
    submitter_id: null,
    submitted_by: repo.submitted_by ?? null,
    submitted_at: repo.created_at ?? began,
  });
}

/** Votes never fall, so that an old export cannot undo those cast here, nor a new one count them twice. */
function update(row: RepoRow, repo: PublishedRepo): Change | undefined {
  const { description = row.description, language = row.language } = repo;
  const upvote_count = Math.max(row.upvote_count, repo.upvote_count ?? 0);
  const facts = { description, language, stars: repo.stars ?? row.stars, upvote_count };
  const differs = Object.entries(facts).some(([column, value]) => row[column as keyof RepoRow] !== value);
  return differs ? revised(row, facts) : undefined;
}

async function save(run: Run, tx: RepoTransaction, batch: readonly Entry<PublishedRepo>[]): Promise<void> {
  const { repos, report, seenIds, displaced } = run;
  const keys = batch.map(({ value }) => locationKey(value.url));
  const ids = batch.flatMap(({ value }) => value.id ?? []);
  const known = await tx.db.selectFrom('repos').selectAll().where(repos.store.oneOf('url_key', keys)).execute();
  const holders = await tx.db.selectFrom('repos').select('id').where(repos.store.oneOf('id', ids)).execute();
  const byKey = new Map(known.map((row) => [row.url_key, row]));
  const takenIds = new Set(holders.map((row) => row.id));
  let highestId = Math.max(await lastId(tx), ...ids);
  const changes: Change[] = [];

  for (const { place, value: repo } of batch) {
    const row = byKey.get(locationKey(repo.url));
    if (row && seenIds.has(row.id)) {
      report.skip(place, `repeats ${row.owner}/${row.name}`);
    } else if (row) {
      const change = update(row, repo);
      if (change) changes.push(change);
      report[change ? 'changed' : 'unchanged']++;
      seenIds.add(row.id);
    } else if (repo.id && takenIds.has(repo.id)) {
      displaced.push({ place, value: { ...repo, id: null } });
    } else {
      const after = newRow(run, repo.id || ++highestId, repo);
      changes.push({ after });
      report.added++;
      byKey.set(after.url_key, after);
      takenIds.add(after.id);
      seenIds.add(after.id);
    }
  }
  await saveChanges(repos, tx, changes);
}

/** Adds repositories, and updates those whose addresses are known. It removes none. */
export async function importRepos(
  repos: Repos,
  caller: Caller,
  entries: Entries<RepoFields>,
  report: ImportReport,
): Promise<void> {
  requireAdmin(caller);
  requireOwnData(repos);
  const run: Run = { repos, report, began: repos.clock.now(), seenIds: new Set(), displaced: [] };
  for (const source of [accepted(entries, report), run.displaced]) {
    for await (const batch of batchesOf(source, BATCH_SIZE)) await writeList(repos, (tx) => save(run, tx, batch));
  }
  if (run.displaced.length === 0) return;
  report.notes.push(`${run.displaced.length} got a new id, because theirs belongs to another repository.`);
}
