import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Caller } from '../../domain/caller.ts';
import { refuse } from '../../domain/errors.ts';
import { tracked } from '../../domain/feed-status/outcomes.ts';
import { postEvents, requireFeed } from '../../domain/mining/ingest/post.ts';
import { changedThresholds } from '../../domain/mining/thresholds.ts';
import { useEnvelope } from '../failure.ts';
import type { Routes } from '../routes.ts';
import { errorsEnvelope, responses, wholeNumber } from './conventions.ts';

const MAX_POST_BYTES = 32 * 2 ** 20;
const tags = ['Mining feeds'];

const wireReceipt = z.object({
  events: z.int().describe('How many the body held.'),
  expired: z.int().describe('How many of them were shares or hashrates too old to keep.'),
  repeated: z.boolean().describe('Whether an earlier post with this `Idempotency-Key` had stored them.'),
});

const wireThresholds = z.object({
  position: z.int().describe('Pass this as `after` next time.'),
  changes: z.array(
    z.object({ coin: z.string(), address: z.string(), threshold: z.string(), changedAt: z.iso.datetime() }),
  ),
});

async function textOf({ headers }: FastifyRequest, body: Buffer): Promise<string> {
  try {
    const isGzipped = headers['content-encoding']?.toLowerCase() === 'gzip';
    const bytes = isGzipped ? await promisify(gunzip)(body, { maxOutputLength: MAX_POST_BYTES }) : body;
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return refuse('INVALID_INPUT', 'Send up to 32 MB of UTF-8 text, plain or with `Content-Encoding: gzip`.');
  }
}

export const feedRoutes: Routes = (app, domain) => {
  const { mining, feeds } = domain;
  const callers = new WeakMap<FastifyRequest, Caller>();
  useEnvelope(app, domain, errorsEnvelope);
  // Before the body is read, so that only a feed can make the server hold a large one.
  app.addHook('onRequest', async (request) => {
    const caller = await request.identify();
    requireFeed(caller);
    callers.set(request, caller);
  });
  // Lines of JSON go by many content types, and curl sends that of a form.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, textOf);

  app.post(
    '/feeds/mining',
    {
      bodyLimit: MAX_POST_BYTES,
      schema: {
        tags,
        summary: 'Store mining events, one JSON object a line. Needs a feed key in `X-API-Key`',
        headers: z.looseObject({ 'idempotency-key': z.string().optional().describe('Makes a retry safe for 7 days.') }),
        body: z.string().nullish(),
        response: responses(wireReceipt),
      },
    },
    async (request) => {
      const { events, expired, isRepeat } = await tracked(feeds, 'mining posts', () =>
        postEvents(mining, callers.get(request) as Caller, request.body ?? '', request.headers['idempotency-key']),
      );
      return { events, expired, repeated: isRepeat };
    },
  );

  app.get(
    '/feeds/mining/thresholds',
    {
      schema: {
        tags,
        summary: 'Up to 1,000 changed payout thresholds, oldest first. Needs a feed key in `X-API-Key`',
        querystring: z.object({ after: wholeNumber(0, Number.MAX_SAFE_INTEGER, 0) }),
        response: responses(wireThresholds),
      },
    },
    async (request) => {
      const { after } = request.query;
      const changes = await changedThresholds(mining, callers.get(request) as Caller, after);
      return {
        position: changes.at(-1)?.position ?? after,
        changes: changes.map(({ coin, address, threshold, changedAt }) => ({
          coin,
          address,
          threshold,
          changedAt: new Date(changedAt).toISOString(),
        })),
      };
    },
  );
};
