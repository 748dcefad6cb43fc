import type { IncomingHttpHeaders } from 'node:http';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { SECOND } from '../../domain/clock.ts';
import { DomainError } from '../../domain/errors.ts';
import { admit } from '../../domain/oauth/platform/gate.ts';
import { useEnvelope } from '../failure.ts';
import type { App, Routes } from '../routes.ts';
import { platformEnvelope } from './platform-envelope.ts';

/** Credentials, and whatever could make a backend believe in another caller, method or path. */
const WITHHELD_FROM_BACKEND =
  /^(?:(?:proxy-)?authorization|cookie|expect|forwarded|.*api-key|(?:x-)?hexgate-.*|x-(?:forwarded|original|rewrite|http-method|method|real|client)\b.*)$/;
/** The backend answers on our origin, where it must not set cookies or widen CORS. */
const WITHHELD_FROM_CALLER = /^(?:set-cookie|access-control-.*)$/;

/** Some servers read `_` in a header's name as `-`. */
function without(withheld: RegExp, headers: IncomingHttpHeaders): IncomingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !withheld.test(name.replaceAll('_', '-'))));
}

function backendFailure({ statusCode }: Error & { statusCode?: number }): DomainError {
  return statusCode === 504
    ? new DomainError('UPSTREAM_TIMEOUT', 'The scheduling backend did not answer in time.')
    : new DomainError('UPSTREAM_FAILED', 'The scheduling backend cannot be reached.');
}

/** Every path under `/v2` that has no route of its own. */
export const gateRoutes: Routes = async (app, domain) => {
  const timeout = domain.settings.platformTimeoutSeconds * SECOND;
  useEnvelope(app, domain, platformEnvelope);
  // Without a backend nothing is admitted, so the proxy need not be loaded.
  if (domain.settings.platformUrl) {
    await app.register((await import('@fastify/reply-from')).default, {
      disableCache: true,
      disableRequestLogging: true,
      maxRetriesOn503: 0,
      destroyAgent: true,
      undici: { connections: null, connectTimeout: timeout, headersTimeout: timeout, bodyTimeout: timeout },
    });
  }

  async function forward(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    const { url, identity, body } = await admit(domain.oauth, await request.identify(), {
      method: request.method,
      path: request.url.replace(/\?.*/s, ''),
      body: typeof request.body === 'string' ? request.body : undefined,
    });
    return reply.from(url, {
      ...(body !== undefined && { body, contentType: 'application/json' }),
      rewriteRequestHeaders: (_, headers) => ({
        ...without(WITHHELD_FROM_BACKEND, headers as IncomingHttpHeaders),
        'x-forwarded-for': request.ip,
        'hexgate-identity': identity,
      }),
      rewriteHeaders: (headers) => ({
        ...without(WITHHELD_FROM_CALLER, headers as IncomingHttpHeaders),
        'content-security-policy': "sandbox; default-src 'none'",
        'x-content-type-options': 'nosniff',
      }),
      onError: (_, { error }) => void reply.send(backendFailure(error)),
    });
  }

  const hidden = { schema: { hide: true } };
  app.removeAllContentTypeParsers();
  await app.register(async (streamed: App) => {
    streamed.addContentTypeParser('*', (_, stream, done) => done(null, stream));
    streamed.route({ ...hidden, method: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'], url: '/v2/*', handler: forward });
  });
  await app.register(async (buffered: App) => {
    buffered.addContentTypeParser('*', { parseAs: 'string' }, (_, text, done) => done(null, text));
    buffered.post('/v2/insights/*', hidden, forward);
  });
};
