import { recordAct } from '../accounts/acts.ts';
import { type Caller, requireAdmin } from '../caller.ts';
import { HOUR, SECOND } from '../clock.ts';
import { refuse } from '../errors.ts';
import { saveChanges } from './changes.ts';
import type { Repo } from './repo.ts';
import { revise, withRepo } from './revise.ts';
import type { Repos } from './service.ts';

export const MAX_BOOST_HOURS = 365 * 24;

/** A whole second, because that is how often readers look for boosts that have run out. */
export function boostEnd({ clock }: Repos, hours: number): number {
  return Math.floor(clock.now() / SECOND) * SECOND + hours * HOUR;
}

/** Replaces any boost that is running. Zero hours end it. */
export async function boost(repos: Repos, caller: Caller, id: number, hours: number): Promise<Repo> {
  requireAdmin(caller);
  if (hours < 0 || hours > MAX_BOOST_HOURS) {
    refuse('INVALID_INPUT', `A boost lasts from 0 to ${MAX_BOOST_HOURS} hours.`, { field: 'hours' });
  }
  const repo = await withRepo(repos, id, (row, tx) =>
    revise(repos, tx, row, { boosted_until: hours > 0 ? boostEnd(repos, hours) : null }),
  );
  await recordAct(repos.accounts, caller, 'repo.boost', `${repo.url} for ${hours} h`);
  return repo;
}

/** Its votes go with it. */
export async function removeRepo(repos: Repos, caller: Caller, id: number): Promise<void> {
  requireAdmin(caller);
  const repo = await withRepo(repos, id, async (row, tx) => {
    await saveChanges(repos, tx, [{ before: row }]);
    return row;
  });
  await recordAct(repos.accounts, caller, 'repo.remove', repo.url);
}
