import type { FastifyRequest } from 'fastify';

/** The query as it was sent, with its `?`, as a page's own `location.search` has it. */
export function queryOf({ url }: Pick<FastifyRequest, 'url'>): string {
  return url.replace(/^[^?]*/, '');
}
