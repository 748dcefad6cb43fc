import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import type { Listing } from '../../domain/breaches/listing.ts';
import type { Routes } from '../routes.ts';
import { keyHolder, refuseEmptyValue, sendNothingFound, useBreachConventions } from './conventions.ts';
import { keyedFailures, toWireDomain, toWireSubscription, wireDomain, wireSubscription } from './wire.ts';

const keyed = { tags: ['Domain search'], security: [{ breachKey: [] }] };
const params = z.object({ domain: z.string() });
const listsByAlias = z.record(z.string(), z.array(z.string()));

const CUT =
  'The domain is too large for your plan, which shows only subscription-free breaches. It is in none of those.';

function member(name: string, value: unknown): string {
  return `${JSON.stringify(name)}:${JSON.stringify(value)}`;
}

async function* encoded<Item>(
  listing: Listing<Item>,
  [open, close]: string,
  encode: (item: Item) => string,
): AsyncGenerator<string> {
  let before = open;
  for await (const items of listing.read()) {
    if (items.length === 0) continue;
    yield before + items.map(encode).join(',');
    before = ',';
  }
  if (before === ',') yield String(close);
}

/** Reads on only as fast as the client does. The first piece is read ahead, because it decides the status. */
async function stream(reply: FastifyReply, pieces: AsyncGenerator<string>, ifEmpty?: string): Promise<FastifyReply> {
  const first = await pieces.next();
  if (first.done) return sendNothingFound(reply, ifEmpty);
  const body = Readable.from(pieces, { objectMode: false });
  body.unshift(first.value);
  return reply.type('application/json; charset=utf-8').send(body);
}

export const domainSearchRoutes: Routes = (app, domain) => {
  const { searches } = domain.breaches;
  useBreachConventions(app, domain);
  refuseEmptyValue(app, ['breacheddomain', 'stealerlogsbyemaildomain', 'stealerlogsbywebsitedomain'], (caller) =>
    searches.breachedAliases(caller, ''),
  );

  app.get(
    '/api/v3/breacheddomain/:domain',
    {
      schema: {
        ...keyed,
        summary: 'The breaches of each address on a verified domain',
        params,
        response: { 200: listsByAlias, ...keyedFailures },
      },
    },
    async (request, reply) => {
      const { aliases, isCut } = await searches.breachedAliases(await keyHolder(request, reply), request.params.domain);
      const pieces = encoded(aliases, '{}', ({ alias, breaches }) =>
        member(
          alias,
          breaches.map(({ name }) => name),
        ),
      );
      return stream(reply, pieces, isCut ? CUT : undefined);
    },
  );

  app.get(
    '/api/v3/stealerlogsbyemaildomain/:domain',
    {
      schema: {
        ...keyed,
        summary: 'The websites in stealer logs of each address on a verified domain',
        params,
        response: { 200: listsByAlias, ...keyedFailures },
      },
    },
    async (request, reply) => {
      const aliases = await searches.stolenAliases(await keyHolder(request, reply), request.params.domain);
      return stream(
        reply,
        encoded(aliases, '{}', ({ alias, websites }) => member(alias, websites)),
      );
    },
  );

  app.get(
    '/api/v3/stealerlogsbywebsitedomain/:domain',
    {
      schema: {
        ...keyed,
        summary: 'The addresses that stealer logs hold for a verified website',
        params,
        response: { 200: z.array(z.string()), ...keyedFailures },
      },
    },
    async (request, reply) => {
      const emails = await searches.stolenEmails(await keyHolder(request, reply), request.params.domain);
      return stream(
        reply,
        encoded(emails, '[]', (email) => JSON.stringify(email)),
      );
    },
  );

  app.get(
    '/api/v3/subscribeddomains',
    {
      schema: {
        ...keyed,
        summary: "The verified domains of the key's owner",
        response: { 200: z.array(wireDomain), ...keyedFailures },
      },
    },
    async (request, reply) => (await searches.subscribedDomains(await keyHolder(request, reply))).map(toWireDomain),
  );

  app.get(
    '/api/v3/subscription/status',
    {
      schema: {
        ...keyed,
        summary: "The plan of the key's owner",
        response: { 200: wireSubscription, ...keyedFailures },
      },
    },
    async (request, reply) => toWireSubscription(await searches.subscription(await keyHolder(request, reply))),
  );
};
