import { findProfiles } from '../accounts/profiles.ts';
import type { Accounts } from '../accounts/service.ts';
import { SECOND } from '../clock.ts';
import { locationKey } from './location.ts';
import type { Repo } from './repo.ts';
import { fold, searchText } from './search-terms.ts';
import type { RepoRow } from './tables.ts';

/** Ten times the votes are worth as much as being this much newer. */
const HEAT_PERIOD_MS = 45_000 * SECOND;

export type Facts = Omit<RepoRow, 'url_key' | 'is_boosted' | 'heat' | 'language_key' | 'search_text'>;

export function toRow(facts: Facts): RepoRow {
  // Several times as fast as a spread with properties after it.
  return Object.assign({}, facts, {
    url_key: locationKey(facts),
    is_boosted: Number(facts.boosted_until !== null),
    heat: Math.log10(facts.upvote_count + 1) + facts.submitted_at / HEAT_PERIOD_MS,
    language_key: fold(facts.language ?? ''),
    search_text: searchText([facts.owner, facts.name, facts.description ?? '']),
  });
}

export async function toRepos(accounts: Accounts, rows: readonly RepoRow[]): Promise<Repo[]> {
  const submitterIds = rows.flatMap((row) => row.submitter_id ?? []);
  const profiles = submitterIds.length > 0 ? await findProfiles(accounts, submitterIds) : [];
  const usernames = new Map(profiles.map((profile) => [profile?.id, profile?.username]));
  return rows.map((row) => ({
    id: row.id,
    url: row.url,
    owner: row.owner,
    name: row.name,
    description: row.description,
    stars: row.stars,
    language: row.language,
    upvoteCount: row.upvote_count,
    isBoosted: row.is_boosted === 1,
    submitterId: row.submitter_id,
    submittedBy: row.submitter_id === null ? row.submitted_by : (usernames.get(row.submitter_id) ?? null),
    submittedAt: row.submitted_at,
  }));
}

export function revised(before: RepoRow, facts: Partial<Facts>): { before: RepoRow; after: RepoRow } {
  return { before, after: toRow({ ...before, ...facts }) };
}
