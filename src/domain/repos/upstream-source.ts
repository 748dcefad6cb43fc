import { z } from 'zod';
import type { Environment } from '../environment.ts';
import { pageOf, positionAfter } from '../page.ts';
import { path } from '../upstream/path.ts';
import { PublicReads } from '../upstream/public-reads.ts';
import { Upstream } from '../upstream/upstream.ts';
import { count, flag, time } from './fields.ts';
import type { Repo, RepoSource, Sort } from './repo.ts';

const cursorOf = (sort: Sort) => z.tuple([z.literal(sort), z.int().nonnegative()]);

const text = z
  .string()
  .nullish()
  .transform((value) => value || null);

const upstreamRepo: z.ZodType<Repo> = z
  .looseObject({})
  .transform((repo): unknown => ({ ...repo, repo_url: repo.repo_url ?? repo.github_url }))
  .pipe(
    z.object({
      id: count,
      // Clients make a link of it.
      repo_url: z.url({ protocol: /^https?$/ }),
      owner: z.string(),
      name: z.string(),
      description: text,
      stars: count,
      language: text,
      upvote_count: count,
      is_boosted: flag,
      submitted_by: text,
      created_at: time,
    }),
  )
  .transform((repo) => ({
    id: repo.id,
    url: repo.repo_url,
    owner: repo.owner,
    name: repo.name,
    description: repo.description,
    stars: repo.stars,
    language: repo.language,
    upvoteCount: repo.upvote_count,
    isBoosted: repo.is_boosted,
    submitterId: null,
    submittedBy: repo.submitted_by,
    submittedAt: repo.created_at,
  }));

const upstreamList = z.object({ data: z.array(upstreamRepo), meta: z.object({ total: count }) });

/** The REST API pages by offset alone, so a cursor holds one. */
export function upstreamSource(environment: Environment, baseUrl: string): RepoSource {
  const reads = new PublicReads(new Upstream(environment, 'The repository upstream', baseUrl), environment.clock);
  return {
    async list(query) {
      const { sort, search, language, first } = query;
      const [, passed] = positionAfter(query, cursorOf(sort)) ?? [sort, 0];
      const start = query.offset + passed;
      const { data, meta } = await reads.get(
        path`/api/v1/repos?sort=${sort}&limit=${Math.max(first, 1)}&offset=${start}` +
          (search && path`&search=${search}`) +
          (language && path`&language=${language}`),
        upstreamList,
      );
      const end = start + Math.min(data.length, first);
      const total = (): number => meta.total;
      const hasNextPage = data.length > 0 && end < meta.total;
      return { ...pageOf(data, first, () => [sort, end], total), hasNextPage, query, total };
    },
  };
}
