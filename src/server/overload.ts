import type { FastifyReply } from 'fastify';
import { SECOND } from '../domain/clock.ts';
import { DomainError } from '../domain/errors.ts';
import type { App } from '../rest/routes.ts';
import { clientAddress } from './client-address.ts';

/** Open subscriptions count too. */
const MAX_REQUESTS = 7000;
/** Further places, a few for each address, so that one client who takes all the others keeps nobody out. */
const SPARE = { places: 1000, perAddress: 20 };
const MAX_HELD_BYTES = 128 * 2 ** 20;
/** So little that all requests together cannot reach the limit with it. Such a request is never cut. */
const LIGHT_BYTES = 8 * 2 ** 10;
/** How long slow clients may keep all others out. */
const PATIENCE_MS = 5 * SECOND;
const REQUESTS_PER_COUNT = 32;
const OVERLOADED_COUNT_EVERY_MS = 20;

/** A body counts in full before it has come, since by then it would be too late to refuse it. */
function bodyBytes({ request }: FastifyReply): number {
  const { 'transfer-encoding': isChunked, 'content-length': length } = request.raw.headers;
  const declared = isChunked ? Number.POSITIVE_INFINITY : Number(length ?? 0);
  return declared > LIGHT_BYTES ? Math.min(declared, request.routeOptions.bodyLimit) : 0;
}

const heldBytes = (reply: FastifyReply): number => bodyBytes(reply) + reply.raw.writableLength;
const isUnfinished = ({ raw }: FastifyReply): boolean => !raw.writableFinished && raw.req.socket?.destroyed === false;

/**
 * The unfinished requests, and the memory that their bodies and unread answers hold. They are counted every so often,
 * which costs less than a listener on each, and cannot drift as a counter would when an event is missed.
 */
class Load {
  #unfinished: FastifyReply[] = [];
  readonly #inSparePlaces = new Map<string, FastifyReply[]>();
  #bytes = 0;
  #untilCount = REQUESTS_PER_COUNT;
  #countedAt = 0;
  #fullSince: number | undefined;

  admit(reply: FastifyReply): boolean {
    const isDue = this.#isOverloaded() && performance.now() - this.#countedAt > OVERLOADED_COUNT_EVERY_MS;
    if (isDue || --this.#untilCount === 0) this.#count();
    if (this.#isOverloaded() && !this.#takeSparePlace(reply)) return false;
    this.#unfinished.push(reply);
    this.hold(bodyBytes(reply));
    return true;
  }

  hold(bytes: number): void {
    if (bytes <= LIGHT_BYTES) return;
    if (this.#bytes + bytes > MAX_HELD_BYTES) this.#count();
    else this.#bytes += bytes;
  }

  #isOverloaded(): boolean {
    return this.#unfinished.length >= MAX_REQUESTS || this.#fullSince !== undefined;
  }

  #takeSparePlace(reply: FastifyReply): boolean {
    if (this.#fullSince !== undefined || this.#unfinished.length >= MAX_REQUESTS + SPARE.places) return false;
    const address = clientAddress(reply.request.ip);
    const taken = this.#inSparePlaces.get(address)?.filter(isUnfinished) ?? [];
    if (taken.length >= SPARE.perAddress) return false;
    this.#inSparePlaces.set(address, [...taken, reply]);
    return true;
  }

  #count(): void {
    this.#untilCount = REQUESTS_PER_COUNT;
    this.#countedAt = performance.now();
    this.#unfinished = this.#unfinished.filter(isUnfinished);
    for (const [address, taken] of this.#inSparePlaces) {
      if (!taken.some(isUnfinished)) this.#inSparePlaces.delete(address);
    }
    this.#bytes = this.#unfinished.reduce((sum, reply) => sum + heldBytes(reply), 0);
    // Requests that were admitted can still add their answers, so refusing new ones is not always enough.
    const isStuck = this.#countedAt - (this.#fullSince ?? this.#countedAt) > PATIENCE_MS;
    this.#cutOldestDownTo(isStuck ? MAX_HELD_BYTES / 2 : 2 * MAX_HELD_BYTES);
    this.#fullSince = this.#bytes > MAX_HELD_BYTES ? (this.#fullSince ?? this.#countedAt) : undefined;
  }

  #cutOldestDownTo(limit: number): void {
    for (const reply of this.#unfinished) {
      if (this.#bytes <= limit) return;
      const bytes = heldBytes(reply);
      if (bytes <= LIGHT_BYTES) continue;
      this.#bytes -= bytes;
      reply.raw.req.socket.destroy();
    }
  }
}

/** Refuses new requests while too many are unfinished, or hold too much memory. */
export function shedOverload(app: App): void {
  const load = new Load();
  app.addHook('onRequest', (request, reply, done) => {
    // A failed liveness check would have a busy server restarted.
    if (load.admit(reply) || request.url === '/healthz') return done();
    done(new DomainError('UNAVAILABLE', 'The server is overloaded. Try again shortly.', { retryAfterSeconds: 1 }));
  });
  app.addHook('onSend', (_request, _reply, payload, done) => {
    load.hold((payload as { length?: number } | undefined)?.length ?? 0);
    done();
  });
}
