import { z } from 'zod';
import { count, flag, tidyLine, time } from './fields.ts';
import { CODE_HOSTS, parseLocation } from './location.ts';

/** The names of each field, best first: in this API, in GitHub's, in the output of `gh`, and in tables. */
export const FIELD_NAMES = {
  url: ['repo_url', 'github_url', 'html_url', 'repository_url', 'url', 'link'],
  fullName: ['full_name', 'fullName', 'nameWithOwner'],
  owner: ['owner', 'owner.login'],
  name: ['name', 'repo_name', 'repository_name', 'repo', 'repository'],
  description: ['description'],
  stars: ['stars', 'stargazers_count', 'stargazersCount', 'stargazerCount', 'stargazers', 'star_count'],
  language: ['language', 'primaryLanguage'],
  private: ['private', 'isPrivate', 'is_private'],
  visibility: ['visibility'],
  id: ['id'],
  upvote_count: ['upvote_count', 'upvotes'],
  is_boosted: ['is_boosted'],
  submitted_by: ['submitted_by'],
  created_at: ['created_at'],
} as const;

export type RepoFields = Partial<Record<keyof typeof FIELD_NAMES, unknown>>;

function addressOf({ url, fullName, owner, name }: RepoFields): unknown {
  const isBareName = typeof name === 'string' && !name.includes('/');
  return url || fullName || (isBareName && typeof owner === 'string' ? `${owner}/${name}` : name);
}

/** GitHub has an `id` and a `created_at` too, which mean other things. Only a list like ours has votes or submitters. */
function withOwnMeanings(fields: RepoFields): unknown {
  const isListEntry = fields.upvote_count !== undefined || fields.submitted_by !== undefined;
  return { ...fields, url: addressOf(fields), ...(isListEntry ? {} : { id: undefined, created_at: undefined }) };
}

const addressError = 'expected the address of a repository, or its owner and name';

/** What a file says about a repository. It says nothing about a field that is undefined. */
export const publishedRepo = z.preprocess(
  withOwnMeanings,
  z
    .object({
      url: z.string(addressError).transform((text, context) => {
        const location = parseLocation(text);
        if (!location) context.addIssue(addressError);
        return location ?? z.NEVER;
      }),
      description: tidyLine(20_000).optional(),
      stars: count.nullish(),
      language: tidyLine(100).optional(),
      private: flag.nullish(),
      visibility: z.string().toLowerCase().nullish(),
      id: count.nullish(),
      upvote_count: count.nullish(),
      is_boosted: flag.nullish(),
      submitted_by: tidyLine(200).optional(),
      created_at: time.nullish(),
    })
    // Or a file of bookmarks, logins or issues would be published as repositories.
    .refine(
      ({ url, stars, language, upvote_count }) =>
        (CODE_HOSTS.includes(url.host) && !url.isInnerPage) || (stars ?? upvote_count ?? language ?? null) !== null,
      'has no stars, language or votes, and its address is not plainly that of a repository',
    ),
);

export type PublishedRepo = z.infer<typeof publishedRepo>;
