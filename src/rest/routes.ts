import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { FastifyBaseLogger, FastifyInstance } from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import type { Caller } from '../domain/caller.ts';
import type { Domain } from '../domain/domain.ts';

declare module 'fastify' {
  interface FastifyRequest {
    /**
     * Looks up the credentials that came with the request. Call it once: quotas count by the caller it returns.
     * `key` is for paths that also take the API key from their query.
     */
    identify(key?: string): Promise<Caller>;
  }
}

export type App = FastifyInstance<Server, IncomingMessage, ServerResponse, FastifyBaseLogger, ZodTypeProvider>;

/**
 * A group of paths with hooks and an error envelope of its own. Query names reach its schemas in lower case.
 * Response schemas type the handlers and document the paths; replies are not checked against them at run time.
 */
export type Routes = (app: App, domain: Domain) => void | Promise<void>;

/** A service's paths, by whether pages on other sites may call them. */
export interface ServiceRoutes {
  readonly anyOrigin?: readonly Routes[];
  readonly sameOrigin?: readonly Routes[];
}
