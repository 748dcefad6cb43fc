import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Caller } from '../domain/caller.ts';
import type { Domain } from '../domain/domain.ts';
import type { App } from '../rest/routes.ts';
import type { Context } from '../schema/context.ts';
import { clientAddress } from './client-address.ts';

/** Lets every request say who sent it. */
export async function useCredentials(app: App, _domain: Domain): Promise<void> {
  app.decorateRequest('identify', async function (this: FastifyRequest): Promise<Caller> {
    return { address: clientAddress(this.ip), isOperator: false };
  });
}

export function contextFor(domain: Domain, caller: Caller, _reply: FastifyReply): Context {
  return { domain, caller, keepSession: () => Promise.resolve() };
}
