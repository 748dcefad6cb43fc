import type { FastifyBaseLogger } from 'fastify';
import type { App } from '../rest/routes.ts';

declare module 'fastify' {
  interface FastifyRequest {
    /** Of the GraphQL operation that ran, if one did. */
    operationName: string | null;
  }
}

/** What may be recorded of a request. The route is a pattern, so it holds nothing that a caller sent. */
export interface Served {
  readonly requestId: string;
  readonly method: string;
  readonly route: string;
  readonly operation: string | null;
  readonly status: number;
  readonly milliseconds: number;
}

export type Observer = (served: Served) => void;

export function accessLog(log: FastifyBaseLogger): Observer {
  return (served) => log.debug(served, 'Served');
}

/** Tells `observers` of every finished request. With none, requests pay nothing for it. */
export function observeRequests(app: App, observers: readonly Observer[]): void {
  app.decorateRequest('operationName', null);
  if (observers.length === 0) return;
  app.addHook('onResponse', (request, reply, done) => {
    const served: Served = {
      requestId: request.id,
      method: request.is404 ? 'other' : request.method,
      route: request.routeOptions.url ?? 'unknown',
      operation: request.operationName,
      status: reply.statusCode,
      milliseconds: reply.elapsedTime,
    };
    for (const observe of observers) observe(served);
    done();
  });
}
