import { refuse } from '../errors.ts';
import { type RepoTransaction, saveChanges, writeList } from './changes.ts';
import { requireOwnData } from './list.ts';
import type { Repo } from './repo.ts';
import { type Facts, revised, toRepos } from './rows.ts';
import type { Repos } from './service.ts';
import type { RepoRow } from './tables.ts';

/** Runs `work` on one repository in a transaction, and resolves to the repository as `work` returns it. */
export async function withRepo(
  repos: Repos,
  id: number,
  work: (row: RepoRow, tx: RepoTransaction) => Promise<RepoRow>,
): Promise<Repo> {
  requireOwnData(repos);
  await repos.local.settleBoosts();
  const result = await writeList(repos, async (tx) => {
    const row = await tx.db.selectFrom('repos').selectAll().where('id', '=', id).executeTakeFirst();
    return work(row ?? refuse('NOT_FOUND', 'No Repo has that id.', { field: 'id' }), tx);
  });
  return toRepo(repos, result);
}

export async function toRepo({ accounts }: Repos, row: RepoRow): Promise<Repo> {
  return (await toRepos(accounts, [row]))[0] as Repo;
}

export async function revise(repos: Repos, tx: RepoTransaction, row: RepoRow, facts: Partial<Facts>): Promise<RepoRow> {
  const change = revised(row, facts);
  await saveChanges(repos, tx, [change]);
  return change.after;
}
