import { z } from 'zod';
import type { Breach } from '../../domain/breaches/breach.ts';
import { findBreach, latestBreach, listBreaches, listDataClasses } from '../../domain/breaches/catalogue.ts';
import { refuse } from '../../domain/errors.ts';
import { encodeOnce } from '../encode-once.ts';
import type { Routes } from '../routes.ts';
import { useBreachConventions } from './conventions.ts';
import { flagNamed, toWireBreach, wireBreach, wireFailure } from './wire.ts';

const sendBreach = encodeOnce(toWireBreach);
const sendBreaches = encodeOnce((breaches: readonly Breach[]) => breaches.map(toWireBreach));
const sendNames = encodeOnce((names: readonly string[]) => names);

const tags = ['Breach catalogue'];

export const catalogueRoutes: Routes = (app, domain) => {
  const { breaches } = domain;
  useBreachConventions(app, domain);

  app.get(
    '/api/v3/breaches',
    {
      schema: {
        tags,
        summary: 'All breaches, by title',
        querystring: z.object({ domain: z.string().optional(), isspamlist: flagNamed('IsSpamList') }),
        response: { 200: z.array(wireBreach), default: wireFailure },
      },
    },
    async ({ query }, reply) =>
      sendBreaches(reply, await listBreaches(breaches, { domain: query.domain, isSpamList: query.isspamlist })),
  );

  app.get(
    '/api/v3/breach/:name',
    {
      schema: {
        tags,
        summary: 'One breach',
        params: z.object({ name: z.string() }),
        response: { 200: wireBreach, default: wireFailure },
      },
    },
    async ({ params }, reply) =>
      sendBreach(reply, (await findBreach(breaches, params.name)) ?? refuse('NOT_FOUND', 'No breach has that name.')),
  );

  app.get(
    '/api/v3/latestbreach',
    {
      schema: { tags, summary: 'The breach that was added last', response: { 200: wireBreach, default: wireFailure } },
    },
    async (_, reply) =>
      sendBreach(
        reply,
        (await latestBreach(breaches)) ??
          refuse('NOT_FOUND', 'The catalogue is empty. Load it with `hexgate import breaches`.'),
      ),
  );

  app.get(
    '/api/v3/dataclasses',
    {
      schema: {
        tags,
        summary: 'All kinds of exposed data',
        response: { 200: z.array(z.string()), default: wireFailure },
      },
    },
    async (_, reply) => sendNames(reply, await listDataClasses(breaches)),
  );
};
