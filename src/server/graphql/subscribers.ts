import type { ServerResponse } from 'node:http';
import type { FastifyReply } from 'fastify';
import { GraphQLError } from 'graphql';
import { clientAddress } from '../client-address.ts';
import { LIMITS } from './limits.ts';

/** The open subscriptions of this process. */
export class Subscribers {
  readonly #responses = new Set<ServerResponse>();
  readonly #countByAddress = new Map<string, number>();

  /** Counts `reply` until its connection closes, or throws an error that Yoga sends as a 503. */
  admit(reply: FastifyReply): void {
    const address = clientAddress(reply.request.ip);
    const count = this.#countByAddress.get(address) ?? 0;
    if (
      reply.raw.destroyed ||
      this.#responses.size >= LIMITS.subscriptions ||
      count >= LIMITS.subscriptionsPerAddress
    ) {
      throw new GraphQLError('Too many subscriptions are open. Try again shortly.', {
        extensions: { code: 'UNAVAILABLE', http: { status: 503, headers: { 'retry-after': '5' } } },
      });
    }
    this.#responses.add(reply.raw);
    this.#countByAddress.set(address, count + 1);
    reply.raw.once('close', () => {
      this.#responses.delete(reply.raw);
      const left = (this.#countByAddress.get(address) ?? 0) - 1;
      if (left > 0) this.#countByAddress.set(address, left);
      else this.#countByAddress.delete(address);
    });
  }

  /** A subscription never ends by itself. Its client takes a cut connection as a reason to reconnect. */
  dismiss(): void {
    for (const response of this.#responses) response.destroy();
  }
}
