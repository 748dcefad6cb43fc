import type { Caller } from '../caller.ts';
import { refuse } from '../errors.ts';
import type { Listing, RepoQuery } from './repo.ts';
import type { Repos } from './service.ts';

const MAX_FILTER_LENGTH = 500;

export interface ListRequest extends Omit<RepoQuery, 'search' | 'language'> {
  readonly search?: string | null | undefined;
  readonly language?: string | null | undefined;
}

function filterText(field: string, text: string | null | undefined): string {
  if (!text?.trim()) return '';
  if (text.length <= MAX_FILTER_LENGTH) return text;
  return refuse('INVALID_INPUT', `\`${field}\` can have at most ${MAX_FILTER_LENGTH} characters.`, { field });
}

/** Pays for all listings in the caller's request, once. Resolves to the requests left in this minute. */
export function payForListing({ quota, perMinute }: Repos, caller: Caller): Promise<number> {
  return quota.spendOnce(caller, caller.address, perMinute);
}

export async function listRepos(repos: Repos, caller: Caller, request: ListRequest): Promise<Listing> {
  await payForListing(repos, caller);
  const { sort, first, after, offset } = request;
  const search = filterText('search', request.search);
  const language = filterText('language', request.language).trim();
  return (repos.upstream ?? repos.local).list({ sort, first, after, offset, search, language });
}

/** The REST API can only list, so nothing else works through an upstream. */
export function requireOwnData({ upstream }: Repos): void {
  if (!upstream) return;
  refuse('UNSUPPORTED', 'Repositories are read from an upstream server, which can only list them.');
}
