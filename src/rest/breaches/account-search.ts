import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Exposure } from '../../domain/breaches/search-source.ts';
import type { Routes } from '../routes.ts';
import { keyHolder, refuseEmptyValue, sendNothingFound, useBreachConventions } from './conventions.ts';
import { flagNamed, keyedFailures, toWireBreach, toWirePaste, wireBreach, wirePaste } from './wire.ts';

const keyed = { tags: ['Breach search'], security: [{ breachKey: [] }] };
const params = z.object({ account: z.string() });

function sendFound(reply: FastifyReply, items: readonly unknown[]): FastifyReply {
  return items.length > 0 ? reply.send(items) : sendNothingFound(reply);
}

export const accountSearchRoutes: Routes = (app, domain) => {
  useBreachConventions(app, domain);
  refuseEmptyValue(app, ['breachedaccount', 'pasteaccount', 'stealerlogsbyemail'], (caller) =>
    domain.breaches.searches.exposure(caller, ''),
  );

  async function search(
    request: FastifyRequest<{ Params: z.infer<typeof params> }>,
    reply: FastifyReply,
  ): Promise<Exposure> {
    return domain.breaches.searches.exposure(await keyHolder(request, reply), request.params.account);
  }

  app.get(
    '/api/v3/breachedaccount/:account',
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
        response: { 200: z.array(z.union([wireBreach, z.object({ Name: z.string() })])), ...keyedFailures },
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
    '/api/v3/pasteaccount/:account',
    {
      schema: {
        ...keyed,
        summary: 'The pastes that an email address is in, newest first',
        params,
        response: { 200: z.array(wirePaste), ...keyedFailures },
      },
    },
    async (request, reply) => sendFound(reply, (await (await search(request, reply)).pastes()).map(toWirePaste)),
  );

  app.get(
    '/api/v3/stealerlogsbyemail/:account',
    {
      schema: {
        ...keyed,
        summary: 'The websites for which stealer logs hold an address on a verified domain',
        params,
        response: { 200: z.array(z.string()), ...keyedFailures },
      },
    },
    async (request, reply) => sendFound(reply, await (await search(request, reply)).stealerWebsites()),
  );
};
