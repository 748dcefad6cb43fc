import { type RepoStore, type RepoTransaction, saveChanges, writeList } from './changes.ts';
import { revised } from './rows.ts';

const BATCH_SIZE = 200;

/** Resolves to whether there was anything left to forget. */
async function forgetSome(stored: RepoStore, tx: RepoTransaction, userId: number): Promise<boolean> {
  const voted = await tx.db
    .selectFrom('repo_votes')
    .innerJoin('repos', 'repos.id', 'repo_votes.repo_id')
    .selectAll('repos')
    .where('user_id', '=', userId)
    .limit(BATCH_SIZE)
    .execute();
  const ids = voted.map((row) => row.id);
  await tx.db
    .deleteFrom('repo_votes')
    .where('user_id', '=', userId)
    .where(stored.store.oneOf('repo_id', ids))
    .execute();
  const withoutVote = voted.map((row) => revised(row, { upvote_count: row.upvote_count - 1 }));
  await saveChanges(stored, tx, withoutVote);

  const own = await tx.db
    .selectFrom('repos')
    .selectAll()
    .where('submitter_id', '=', userId)
    .limit(BATCH_SIZE)
    .execute();
  const withoutSubmitter = own.map((row) => revised(row, { submitter_id: null }));
  await saveChanges(stored, tx, withoutSubmitter);
  return voted.length + own.length > 0;
}

/** Takes back a deleted user's votes. What they submitted stays, with others' votes and without their name. */
export async function forgetUser(stored: RepoStore, userId: number): Promise<void> {
  while (await writeList(stored, (tx) => forgetSome(stored, tx, userId)));
}
