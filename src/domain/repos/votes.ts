import { type Caller, requireUser } from '../caller.ts';
import { requireOwnData } from './list.ts';
import type { Repo } from './repo.ts';
import { revise, withRepo } from './revise.ts';
import type { Repos } from './service.ts';

/** A second vote by the same user changes nothing. */
export function upvote(repos: Repos, caller: Caller, id: number): Promise<Repo> {
  const voter = requireUser(caller);
  return withRepo(repos, id, async (row, tx) => {
    const added = await tx.db
      .insertInto('repo_votes')
      .values({ user_id: voter.id, repo_id: id })
      .onConflict((conflict) => conflict.doNothing())
      .returning('repo_id')
      .executeTakeFirst();
    return added ? revise(repos, tx, row, { upvote_count: row.upvote_count + 1 }) : row;
  });
}

export function withdrawUpvote(repos: Repos, caller: Caller, id: number): Promise<Repo> {
  const voter = requireUser(caller);
  return withRepo(repos, id, async (row, tx) => {
    const removed = await tx.db
      .deleteFrom('repo_votes')
      .where('user_id', '=', voter.id)
      .where('repo_id', '=', id)
      .returning('repo_id')
      .executeTakeFirst();
    return removed ? revise(repos, tx, row, { upvote_count: row.upvote_count - 1 }) : row;
  });
}

/** For each id, whether the caller has voted for it, or null for a visitor. Nobody can ask about another's votes. */
export async function haveUpvoted(
  repos: Repos,
  { session }: Caller,
  ids: readonly number[],
): Promise<(boolean | null)[]> {
  if (!session) return ids.map(() => null);
  requireOwnData(repos);
  const votes = await repos.store.db
    .selectFrom('repo_votes')
    .select('repo_id')
    .where('user_id', '=', session.user.id)
    .where(repos.store.oneOf('repo_id', ids))
    .execute();
  const voted = new Set(votes.map((vote) => vote.repo_id));
  return ids.map((id) => voted.has(id));
}
