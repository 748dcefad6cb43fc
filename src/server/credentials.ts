import type { FastifyReply, FastifyRequest } from 'fastify';
import { SESSION_PREFIX } from '../domain/accounts/sessions.ts';
import type { Caller } from '../domain/caller.ts';
import type { Domain } from '../domain/domain.ts';
import { identifyToken } from '../domain/oauth/bearer.ts';
import { defineCookie } from '../rest/cookies.ts';
import type { App } from '../rest/routes.ts';
import type { Context } from '../schema/context.ts';
import { clientAddress } from './client-address.ts';

const BEARER = /^bearer +(.+)/i;

/**
 * `SameSite` still lets a page on another port or subdomain send our cookie, so the origin is checked too.
 * Browsers send `Sec-Fetch-Site` only to https and loopback; elsewhere they send `Origin` with whatever can write.
 */
function isFromOurOrigin({ settings }: Domain, { headers, protocol, host }: FastifyRequest): boolean {
  const { origin, 'sec-fetch-site': site } = headers;
  if (site !== undefined) return site === 'same-origin' || site === 'none';
  return origin === undefined || origin === `${protocol}://${host}` || origin === new URL(settings.publicUrl).origin;
}

/** Lets every request say who sent it. Each credential costs one query, and none is ever cached. */
export function useCredentials(app: App, domain: Domain): void {
  const { accounts, oauth, clock } = domain;
  const cookie = defineCookie(domain, 'session');

  /** A bearer token stands in place of the cookie, so an OAuth token never borrows a session's rights. */
  function sessionToken(request: FastifyRequest, bearer: string | undefined): string | undefined {
    if (bearer !== undefined) return bearer.startsWith(SESSION_PREFIX) ? bearer : undefined;
    const token = cookie.read(request);
    return token && isFromOurOrigin(domain, request) ? token : undefined;
  }

  app.decorateRequest('identify', async function (this: FastifyRequest, queryKey?: string): Promise<Caller> {
    const { headers } = this;
    const key = headers['svc-api-key'] || headers['hibp-api-key'] || headers['x-api-key'] || queryKey;
    const bearer = headers.authorization === undefined ? undefined : BEARER.exec(headers.authorization)?.[1];
    const session = sessionToken(this, bearer);
    return {
      address: clientAddress(this.ip),
      isOperator: false,
      key: key ? await accounts.lookUpKey(String(key)) : undefined,
      session: session ? await accounts.lookUpSession(session, clock.now()) : undefined,
      token: bearer && !session ? await identifyToken(oauth, bearer) : undefined,
    };
  });
}

export function contextFor(domain: Domain, caller: Caller, reply: FastifyReply): Context {
  const context: Context = {
    domain,
    caller,
    async keepSession(kept) {
      if (isFromOurOrigin(domain, reply.request)) defineCookie(domain, 'session').write(reply, kept);
      const session = kept ? await domain.accounts.lookUpSession(kept.token, domain.clock.now()) : undefined;
      context.caller = { ...context.caller, session, token: undefined };
    },
  };
  return context;
}
