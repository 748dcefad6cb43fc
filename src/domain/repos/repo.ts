import type { Page, PageRequest } from '../page.ts';

export interface Repo {
  readonly id: number;
  readonly url: string;
  readonly owner: string;
  readonly name: string;
  readonly description: string | null;
  readonly stars: number;
  readonly language: string | null;
  readonly upvoteCount: number;
  readonly isBoosted: boolean;
  /** The user here who submitted it. */
  readonly submitterId: number | null;
  /** That user's username, or the name that another list gave. */
  readonly submittedBy: string | null;
  readonly submittedAt: number;
}

export const SORTS = ['trending', 'new', 'top'] as const;
export type Sort = (typeof SORTS)[number];

/** An empty value filters nothing. */
export interface RepoFilter {
  readonly search: string;
  readonly language: string;
}

export interface RepoQuery extends RepoFilter, PageRequest {
  readonly sort: Sort;
  /** How many to pass over. */
  readonly offset: number;
}

export interface Listing extends Page<Repo> {
  readonly query: RepoQuery;
  total(): number;
}

export interface RepoSource {
  list(query: RepoQuery): Promise<Listing>;
}
