import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Exposure } from '../../domain/breaches/search-source.ts';
import type { Routes } from '../routes.ts';
import { keyHolder, sendNothingFound, useBreachConventions } from './conventions.ts';
import { flagNamed, toWireBreach, toWirePaste, wireBreach, wireFailure, wirePaste } from './wire.ts';

const keyed = { tags: ['Breach search'], security: [{ breachKey: [] }] };
/** Optional in the path, so that an empty account is a 400. A 404 would say that it is safe. */
const params = z.object({ account: z.string().optional() });

function sendFound(reply: FastifyReply, items: readonly unknown[]): FastifyReply {
  return items.length > 0 ? reply.send(items) : sendNothingFound(reply);
}

export const accountSearchRoutes: Routes = (app, domain) => {
  useBreachConventions(app, domain);

  async function search(
    request: FastifyRequest<{ Params: z.infer<typeof params> }>,
    reply: FastifyReply,
  ): Promise<Exposure> {
    return domain.breaches.searches.exposure(await keyHolder(request, reply), request.params.account ?? '');
  }

  app.get(
    '/api/v3/breachedaccount/:account?',
    {
      schema: {
        ...keyed,
        summary: 'The breaches that an account is in, by title',
        params,
        querystring: z.object({
          truncateresponse: flagNamed('truncateResponse'),
          domain: z.string().optional(),
          includeunverified: flagNamed('IncludeUnverified'),
        }),
        response: { 200: z.array(z.union([wireBreach, z.object({ Name: z.string() })])), default: wireFailure },
      },
    },
    async (request, reply) => {
      const { truncateresponse = true, domain: website, includeunverified } = request.query;
      const exposure = await search(request, reply);
      const breaches = await exposure.breaches({ domain: website, includeUnverified: includeunverified });
      return sendFound(
        reply,
        truncateresponse ? breaches.map(({ name }) => ({ Name: name })) : breaches.map(toWireBreach),
      );
    },
  );

  app.get(
    '/api/v3/pasteaccount/:account?',
    {
      schema: {
        ...keyed,
        summary: 'The pastes that an email address is in, newest first',
        params,
        response: { 200: z.array(wirePaste), default: wireFailure },
      },
    },
    async (request, reply) => sendFound(reply, (await (await search(request, reply)).pastes()).map(toWirePaste)),
  );

  app.get(
    '/api/v3/stealerlogsbyemail/:account?',
    {
      schema: {
        ...keyed,
        summary: 'The websites for which stealer logs hold an address on a verified domain',
        params,
        response: { 200: z.array(z.string()), default: wireFailure },
      },
    },
    async (request, reply) => sendFound(reply, await (await search(request, reply)).stealerWebsites()),
  );
};
