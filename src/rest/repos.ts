import { z } from 'zod';
import { listRepos, payForListing } from '../domain/repos/list.ts';
import { type Listing, type Repo, SORTS } from '../domain/repos/repo.ts';
import { encodeOnce } from './encode-once.ts';
import { useEnvelope } from './failure.ts';
import type { Routes, ServiceRoutes } from './routes.ts';

const REMAINING = 'x-ratelimit-remaining';
const USUAL_LIMIT = 30;
const MAX_LIMIT = 100;

const wireRepo = z.object({
  id: z.int(),
  repo_url: z.string(),
  owner: z.string(),
  name: z.string(),
  description: z.string(),
  stars: z.int(),
  language: z.string(),
  upvote_count: z.int(),
  is_boosted: z.boolean(),
  submitted_by: z.string(),
  created_at: z.string().describe('When it was submitted, as `YYYY-MM-DD HH:MM:SS` in UTC.'),
});

const wireListing = z.object({
  data: z.array(wireRepo),
  meta: z.object({ total: z.int(), limit: z.int(), offset: z.int() }),
});

function toWireRepo(repo: Repo): z.infer<typeof wireRepo> {
  return {
    id: repo.id,
    repo_url: repo.url,
    owner: repo.owner,
    name: repo.name,
    description: repo.description ?? '',
    stars: repo.stars,
    language: repo.language ?? '',
    upvote_count: repo.upvoteCount,
    is_boosted: repo.isBoosted,
    submitted_by: repo.submittedBy ?? '',
    created_at: new Date(repo.submittedAt).toISOString().slice(0, 19).replace('T', ' '),
  };
}

const sendListing = encodeOnce(
  ({ items, total, query }: Listing): z.infer<typeof wireListing> => ({
    data: items.map(toWireRepo),
    meta: { total: total(), limit: query.first, offset: query.offset },
  }),
);

/** No value is refused. Of a repeated name, the first counts. */
function parameter(description: string) {
  return z
    .preprocess((value) => (Array.isArray(value) ? value[0] : value), z.string())
    .optional()
    .describe(description);
}

function nearest(text: string | undefined, usual: number, min: number, max: number): number {
  const value = text?.trim() ? Math.trunc(Number(text)) : Number.NaN;
  return Number.isNaN(value) ? usual : Math.min(Math.max(value, min), max);
}

const listRoutes: Routes = (app, domain) => {
  const { repos } = domain;
  useEnvelope(app, domain, ({ code, message }, reply) => {
    if (code === 'RATE_LIMITED') reply.header(REMAINING, 0);
    return { error: message };
  });

  app.get(
    '/api/v1/repos',
    {
      schema: {
        tags: ['Repositories'],
        summary: 'A page of the list of repositories',
        querystring: z.object({
          sort: parameter('`trending` (the default), `new` or `top`.'),
          search: parameter('Text in the name, the owner or the description, in any letter case.'),
          language: parameter('A programming language, in any letter case.'),
          limit: parameter(`From 1 to ${MAX_LIMIT}, and ${USUAL_LIMIT} by default.`),
          offset: parameter('How many repositories to pass over.'),
        }),
        response: { 200: wireListing, default: z.object({ error: z.string() }) },
      },
    },
    async (request, reply) => {
      const { sort, search, language, limit, offset } = request.query;
      const caller = await request.identify();
      reply.header(REMAINING, await payForListing(repos, caller));
      const listing = await listRepos(repos, caller, {
        sort: SORTS.find((known) => known === sort?.toLowerCase()) ?? 'trending',
        search,
        language,
        first: nearest(limit, USUAL_LIMIT, 1, MAX_LIMIT),
        offset: nearest(offset, 0, 0, Number.MAX_SAFE_INTEGER),
      });
      return sendListing(reply, listing);
    },
  );
};

export const repoRoutes: ServiceRoutes = { anyOrigin: [listRoutes] };
