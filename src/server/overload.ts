import type { ServerResponse } from 'node:http';
import { DomainError } from '../domain/errors.ts';
import type { App } from '../rest/routes.ts';

/** Open subscriptions count too. */
const MAX_REQUESTS = 7000;
const MAX_HELD_BYTES = 256 * 2 ** 20;
const REQUESTS_PER_COUNT = 32;

/** The request's body as far as it has come, and what the client has not yet read of the answer. */
function heldBytes({ req, writableLength }: ServerResponse): number {
  const declared = req.headers['transfer-encoding']
    ? Number.POSITIVE_INFINITY
    : Number(req.headers['content-length'] ?? 0);
  return Math.min(declared, req.socket.bytesRead) + writableLength;
}

/**
 * Refuses new requests while too many are unfinished, or hold too much memory. They are counted every so often,
 * which costs less than a listener on each, and cannot drift as a counter would when an event is missed.
 */
export function shedOverload(app: App): void {
  let unfinished: ServerResponse[] = [];
  let untilCount = REQUESTS_PER_COUNT;
  let isOverloaded = false;

  app.addHook('onRequest', (_, reply, done) => {
    if (isOverloaded || --untilCount === 0) {
      untilCount = REQUESTS_PER_COUNT;
      unfinished = unfinished.filter(
        (response) => !response.writableFinished && response.req.socket?.destroyed === false,
      );
      isOverloaded =
        unfinished.length >= MAX_REQUESTS ||
        unfinished.reduce((sum, response) => sum + heldBytes(response), 0) > MAX_HELD_BYTES;
    }
    if (isOverloaded)
      return done(
        new DomainError('UNAVAILABLE', 'The server is overloaded. Try again shortly.', { retryAfterSeconds: 1 }),
      );
    unfinished.push(reply.raw);
    done();
  });
}
