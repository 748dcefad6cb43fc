import { type Kysely, type SqlBool, sql } from 'kysely';
import { z } from 'zod';
import { type Caller, requireUser } from '../caller.ts';
import { DAY, SECOND } from '../clock.ts';
import { refuse } from '../errors.ts';
import { countRows, type Page, type PageRequest, pageOf, positionAfter } from '../page.ts';
import { validate } from '../validate.ts';
import { lastId, saveChanges, writeList } from './changes.ts';
import { tidyLine } from './fields.ts';
import { requireOwnData } from './list.ts';
import { CODE_HOSTS, parseLocation } from './location.ts';
import type { Repo } from './repo.ts';
import { toRepo } from './revise.ts';
import { toRepos, toRow } from './rows.ts';
import type { Repos } from './service.ts';
import type { RepoTables } from './tables.ts';

export const SUBMISSIONS_PER_DAY = 20;
const CURSOR = z.tuple([z.int(), z.int()]);

const details = z.object({ description: tidyLine(500).default(null), language: tidyLine(50).default(null) });

export interface Submission {
  readonly url: string;
  readonly description?: string | null | undefined;
  readonly language?: string | null | undefined;
}

function submissionsOf(db: Kysely<RepoTables>, userId: number) {
  return db.selectFrom('repos').where('submitter_id', '=', userId);
}

async function requireAllowance(db: Kysely<RepoTables>, userId: number, now: number): Promise<void> {
  const oldestThatCounts = await submissionsOf(db, userId)
    .select('submitted_at')
    .where('submitted_at', '>', now - DAY)
    .orderBy('submitted_at', 'desc')
    .limit(1)
    .offset(SUBMISSIONS_PER_DAY - 1)
    .executeTakeFirst();
  if (!oldestThatCounts) return;
  refuse('RATE_LIMITED', `You can submit ${SUBMISSIONS_PER_DAY} repositories in 24 hours.`, {
    retryAfterSeconds: Math.ceil((oldestThatCounts.submitted_at + DAY - now) / SECOND),
  });
}

/** Stars start at 0: nobody's word is taken for them, and the host is never called. */
export async function submitRepo(repos: Repos, caller: Caller, submission: Submission): Promise<Repo> {
  const submitter = requireUser(caller);
  requireOwnData(repos);
  const { description, language } = validate(details, submission);
  const location = parseLocation(submission.url);
  if (!location || !CODE_HOSTS.includes(location.host)) {
    refuse('INVALID_INPUT', `Give the address of a repository on one of ${CODE_HOSTS.join(', ')}.`, { field: 'url' });
  }
  const { url, owner, name } = location;
  const added = await writeList(repos, async (tx) => {
    const row = toRow({
      id: (await lastId(tx)) + 1,
      url,
      owner,
      name,
      description,
      stars: 0,
      language,
      upvote_count: 0,
      boosted_until: null,
      submitter_id: submitter.id,
      submitted_by: null,
      submitted_at: repos.clock.now(),
    });
    if (await tx.db.selectFrom('repos').select('id').where('url_key', '=', row.url_key).executeTakeFirst()) {
      refuse('CONFLICT', `${owner}/${name} is already listed.`, { field: 'url' });
    }
    await requireAllowance(tx.db, submitter.id, row.submitted_at);
    await saveChanges(repos, tx, [{ after: row }]);
    return row;
  });
  return toRepo(repos, added);
}

/** The caller's own, newest first. */
export async function listSubmissions(repos: Repos, caller: Caller, request: PageRequest): Promise<Page<Repo>> {
  const own = submissionsOf(repos.store.db, requireUser(caller).id);
  requireOwnData(repos);
  const position = positionAfter(request, CURSOR);
  await repos.local.settleBoosts();
  const rows = await (position ? own.where(sql<SqlBool>`(submitted_at, id) < (${sql.join(position)})`) : own)
    .selectAll()
    .orderBy('submitted_at', 'desc')
    .orderBy('id', 'desc')
    .limit(request.first + 1)
    .execute();
  return pageOf(
    await toRepos(repos.accounts, rows),
    request.first,
    (repo) => [repo.submittedAt, repo.id],
    () => countRows(own),
  );
}
