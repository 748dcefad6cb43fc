import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { paddedTextOf } from '../domain/passwords/padding.ts';
import { findRange } from '../domain/passwords/pwned.ts';
import { md5Of, type Range, textOf } from '../domain/passwords/range.ts';
import { acceptsGzip } from './encoding.ts';
import { useEnvelope } from './failure.ts';
import type { Routes, ServiceRoutes } from './routes.ts';

const plainText = (description: string): object => ({ description, content: { 'text/plain': { schema: z.string() } } });

/** It is never compressed: that would cost more than all the rest of the request. */
function sendPadded(reply: FastifyReply, text: Buffer): FastifyReply {
  return reply.header('cache-control', 'no-store').header('content-md5', md5Of(text)).send(text);
}

function sendRange(request: FastifyRequest, reply: FastifyReply, range: Range): FastifyReply {
  const tag = `"${range.md5}"`;
  // Weak, because both encodings share it.
  reply.header('etag', `W/${tag}`).header('cache-control', 'public, max-age=300');
  const held = request.headers['if-none-match'];
  if (held === '*' || held?.includes(tag)) return reply.code(304).send();
  reply.header('content-md5', range.md5);
  return acceptsGzip(request) ? reply.header('content-encoding', 'gzip').send(range.gzip) : reply.send(textOf(range));
}

const rangeRoutes: Routes = (app, domain) => {
  useEnvelope(app, domain, ({ message }) => message);

  // A 404 would read as "this password is safe".
  app.get('/range', { schema: { hide: true } }, () => findRange(domain.passwords, 'sha1', ''));

  app.get(
    '/range/:prefix',
    {
      schema: {
        tags: ['Password ranges'],
        summary: 'The exposed password hashes that start with five hex digits',
        description: 'With the header `Add-Padding: true`, random rows of count 0 hide the size of the answer.',
        params: z.object({ prefix: z.string() }),
        querystring: z.object({ mode: z.unknown().optional().describe('`ntlm` for NTLM. Anything else means SHA-1.') }),
        response: { 200: plainText('SUFFIX:COUNT lines'), default: plainText('What went wrong') },
      },
    },
    async (request, reply) => {
      const { params, query, headers } = request;
      const type = String(query.mode).toLowerCase() === 'ntlm' ? 'ntlm' : 'sha1';
      const range = await findRange(domain.passwords, type, params.prefix);
      reply.header('content-type', 'text/plain').header('vary', 'Accept-Encoding, Add-Padding');
      return String(headers['add-padding']).toLowerCase() === 'true'
        ? sendPadded(reply, paddedTextOf(type, range))
        : sendRange(request, reply, range);
    },
  );
};

export const passwordRoutes: ServiceRoutes = { anyOrigin: [rangeRoutes] };
