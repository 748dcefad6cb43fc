import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Caller } from '../../domain/caller.ts';
import type { Domain } from '../../domain/domain.ts';
import { DomainError } from '../../domain/errors.ts';
import { statusEnvelope, useEnvelope } from '../failure.ts';
import type { App } from '../routes.ts';

/** What holds on every `/api/v3` path. */
export function useBreachConventions(app: App, domain: Domain): void {
  useEnvelope(app, domain, (failure, reply) =>
    failure.status === 401 ? failure.message : statusEnvelope(failure, reply),
  );
  app.addHook('onRequest', (request, _, done) => {
    if (request.headers['user-agent']) done();
    else done(new DomainError('FORBIDDEN', 'Send a user-agent header that names your app.'));
  });
}

/** On these paths only the key counts. Shared caches do not know its header, so they are told to keep nothing. */
export async function keyHolder(request: FastifyRequest, reply: FastifyReply): Promise<Caller> {
  reply.header('cache-control', 'no-store');
  const { address, isOperator, key } = await request.identify();
  return { address, isOperator, key };
}

/** The commonest answer of all, so it is sent without the cost of an exception. */
export function sendNothingFound(reply: FastifyReply, message = 'Nothing was found.'): FastifyReply {
  return reply.code(404).send({ statusCode: 404, message });
}

/** A path without its value would be a 404, which reads as "safe". It gets the refusal of a search for nothing. */
export function refuseEmptyValue(
  app: App,
  paths: string[],
  searchForNothing: (caller: Caller) => Promise<unknown>,
): void {
  for (const path of paths) {
    app.get(`/api/v3/${path}`, { schema: { hide: true } }, async (request, reply) =>
      searchForNothing(await keyHolder(request, reply)),
    );
  }
}
